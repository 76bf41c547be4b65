import { KeyRound } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ChapterRange, KnownFact } from '@/bindings';
import { Chip, FaultNotice } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { FactLine, keyOfFact, StrikeButton } from '@/features/memory/Fact';
import { person, useChapterWithin } from '@/features/memory/focus';
import memory from '@/features/memory/Memory.module.css';
import { EntityLink, Hint, Part, Some } from '@/features/memory/parts';
import { Unfilled } from '../moving/offers';
import { Ruler } from '../parts/Ruler';
import styles from './People.module.css';
import { byFrequency, PersonChoice } from './PersonChoice';
import { t } from './words';

const FIRST_SECRETS = 20;

/** The secrets that hold at the end of a chapter, with who knows each and since when. */
export function Secrets({ written }: { written: ChapterRange }) {
  const at = useChapterWithin(written);
  const { data: chronicle, error, refetch } = useCommand('chronicle', []);
  const [chosen, setChosen] = useState<string | null>(null);
  const all = chronicle?.secrets;
  const changed = useMemo(() => (all ?? []).map(({ chapter }) => chapter), [all]);
  const names = useMemo(
    () => byFrequency((all ?? []).flatMap(({ knowers }) => knowers.map(({ name }) => name))),
    [all],
  );
  if (!all) return <FaultNotice error={error} onRetry={() => void refetch()} />;
  if (all.length === 0) return <Unfilled icon={KeyRound} title={t.noSecretsTitle} text={t.noSecretsText} />;

  const secrets = all
    .filter(({ chapter, superseded }) => chapter <= at && (!superseded || at < superseded.chapter))
    .reverse();
  const isKnown = ({ knowers }: KnownFact) => knowers.some(({ name }) => name === chosen);
  return (
    <>
      <Ruler {...{ written, at, changed }} />
      <div className={memory.scroller}>
        <div className={memory.single}>
          <PersonChoice label={t.whose} names={names} value={chosen} onChange={setChosen}>
            <Chip selected={chosen === null} onClick={() => setChosen(null)}>
              {t.all}
            </Chip>
          </PersonChoice>
          {chosen === null ? (
            <List title={t.everyone} {...{ secrets, at }} />
          ) : (
            <>
              <List title={t.knows(chosen)} secrets={secrets.filter(isKnown)} at={at} />
              <List title={t.knowsNot(chosen)} secrets={secrets.filter((secret) => !isKnown(secret))} at={at} />
            </>
          )}
        </div>
      </div>
    </>
  );
}

function List({ title, secrets, at }: { title: string; secrets: KnownFact[]; at: number }) {
  const row = (fact: KnownFact) => (
    <li key={keyOfFact(fact)} className={styles.secret}>
      <FactLine {...{ fact, at }} omit={['aspect', 'knowers']}>
        <StrikeButton fact={fact} />
      </FactLine>
      <p>
        {fact.knowers.length === 0 && <small>{t.nobody}</small>}
        {fact.knowers.map(({ name, since }) => (
          <span key={name}>
            <EntityLink entity={person(name)} /> <small>{t.since(since)}</small>
          </span>
        ))}
      </p>
    </li>
  );
  return (
    <Part title={title} aside={secrets.length || null}>
      {secrets.length === 0 && <Hint>{t.noneYet}</Hint>}
      <Some items={secrets} first={FIRST_SECRETS}>
        {(shown) => <ul>{shown.map(row)}</ul>}
      </Some>
    </Part>
  );
}
