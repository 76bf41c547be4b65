import { ArrowRight, Waypoints } from 'lucide-react';
import { useMemo } from 'react';
import type { Bond, ChapterRange } from '@/bindings';
import { FaultNotice, useRested } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { perBook } from '@/shared/store';
import { person, useChapterWithin } from '@/features/memory/focus';
import { ChapterLink, EntityLink, Hint, Part, Some } from '@/features/memory/parts';
import { Unfilled } from '../moving/offers';
import { Ruler } from '../parts/Ruler';
import { Graph } from './Graph';
import styles from './People.module.css';
import { byFrequency, PersonChoice } from './PersonChoice';
import { t } from './words';

const FIRST_BONDS = 20;
/** It stays while the author looks at someone's page. */
const [useChosenCentre, chooseCentre] = perBook<string | null>(null);

const peopleIn = (bonds: Bond[]) => byFrequency(bonds.flatMap(({ from, to }) => [from, to]));

export function Bonds({ written }: { written: ChapterRange }) {
  const at = useChapterWithin(written);
  const { data: latest, error, refetch } = useCommand('bonds', [written[1]]);
  const shown = useCommand('bonds', [useRested(at)], { keepPrevious: true });
  const chosen = useChosenCentre();
  // Ranked as at the end of the book, so that people keep their order while the chapter is dragged.
  const ranked = useMemo(() => peopleIn(latest ?? []), [latest]);
  const changed = useMemo(() => (latest ?? []).flatMap(({ since }) => since ?? []), [latest]);
  if (!latest) return <FaultNotice error={error} onRetry={() => void refetch()} />;
  const bonds = shown.data ?? [];
  const present = new Set(peopleIn(bonds));
  const everyone = [...new Set([...ranked, ...present])];
  const centre = chosen !== null && everyone.includes(chosen) ? chosen : everyone[0];
  if (centre === undefined) return <Unfilled icon={Waypoints} title={t.noBondsTitle} text={t.noBondsText} />;

  const own = bonds
    .filter(({ from, to }) => from === centre || to === centre)
    .sort((a, b) => (b.since ?? 0) - (a.since ?? 0));
  return (
    <>
      <Ruler {...{ written, at, changed }}>
        <p className="hint">{t.tally(present.size, bonds.length)}</p>
      </Ruler>
      <div className={styles.split}>
        <div>
          <PersonChoice label={t.centre} names={everyone} value={centre} onChange={chooseCentre} />
          <FaultNotice error={shown.error} />
          <Graph {...{ bonds, centre }} others={everyone.filter((name) => name !== centre && present.has(name))} />
        </div>
        <aside>
          <Part title={t.tiesOf(centre)} aside={own.length || null}>
            {own.length === 0 && <Hint>{t.noneYet}</Hint>}
            <Some key={centre} items={own} first={FIRST_BONDS}>
              {(some) => (
                <ul>
                  {some.map((bond) => (
                    <BondLine key={`${bond.from} ${bond.to}`} bond={bond} />
                  ))}
                </ul>
              )}
            </Some>
          </Part>
        </aside>
      </div>
    </>
  );
}

const BondLine = ({ bond: { from, to, nature, since, quote } }: { bond: Bond }) => (
  <li className={styles.bond}>
    <div>
      <EntityLink entity={person(from)} />
      <ArrowRight size={12} />
      <EntityLink entity={person(to)} />
      {since !== null && <ChapterLink chapter={since} quote={quote} />}
    </div>
    <p>{nature}</p>
  </li>
);
