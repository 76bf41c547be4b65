import { CalendarClock } from 'lucide-react';
import { useState } from 'react';
import type { Chronicle, KnownFact } from '@/bindings';
import { FaultNotice, Page, SearchField } from '@/shared/components';
import { containing } from '@/shared/containing';
import { useCommand } from '@/shared/shell';
import { FactLine, keyOfFact, StrikeButton } from '@/features/memory/Fact';
import memory from '@/features/memory/Memory.module.css';
import { ChapterLink, Hint, Part, Some } from '@/features/memory/parts';
import line from '../parts/History.module.css';
import { Unfilled } from '../moving/offers';
import styles from './Story.module.css';
import { t } from './words';

const FIRST_CHAPTERS = 60;
const FIRST_PROMISES = 12;

/** When each chapter takes place, and what is promised in it. */
export function Timeline() {
  const { data: chronicle, error, refetch } = useCommand('chronicle', []);
  const [sought, setSought] = useState('');
  const isFilled = !!chronicle && chronicle.times.length + chronicle.promises.length > 0;
  const search = isFilled && <SearchField label={t.find} className={memory.sift} value={sought} onChange={setSought} />;
  return (
    <Page title={t.timeline} actions={search}>
      <FaultNotice error={error} onRetry={() => void refetch()} />
      {chronicle && !isFilled && <Unfilled icon={CalendarClock} title={t.noTimesTitle} text={t.noTimesText} />}
      {isFilled && <Days {...{ chronicle, sought }} />}
    </Page>
  );
}

function Days({ chronicle: { times, promises }, sought }: { chronicle: Chronicle; sought: string }) {
  const holds = containing(sought);
  const matches = ({ about, text, due }: KnownFact) => !sought || [about.name, text, due].some(holds);
  const byChapter = new Map<number, KnownFact[]>();
  for (const fact of [...times, ...promises].filter(matches))
    byChapter.set(fact.chapter, [...(byChapter.get(fact.chapter) ?? []), fact]);
  const chapters = [...byChapter].sort(([a], [b]) => b - a);
  const open = promises.filter((promise) => !promise.superseded && matches(promise)).reverse();

  const row = ([chapter, facts]: [number, KnownFact[]]) => (
    <li key={chapter} data-opens>
      <span>
        <ChapterLink chapter={chapter} quote={facts[0]?.quote} />
      </span>
      <div>
        {facts.map((fact) => (
          <div key={keyOfFact(fact)} className={fact.aspect === '时间' ? undefined : styles.promise}>
            <FactLine fact={fact} omit={fact.aspect === '时间' ? ['aspect', 'chapter'] : ['chapter']}>
              <StrikeButton fact={fact} />
            </FactLine>
          </div>
        ))}
      </div>
    </li>
  );
  return (
    <div className={memory.scroller}>
      <div className={memory.columns}>
        <Part title={t.times} aside={t.latestFirst}>
          {chapters.length === 0 && <Hint>{t.noMatch}</Hint>}
          <Some items={chapters} first={FIRST_CHAPTERS} more={t.earlier}>
            {(shown) => <ol className={line.turns}>{shown.map(row)}</ol>}
          </Some>
        </Part>
        <Part title={t.open} aside={open.length || null}>
          {open.length === 0 && <Hint>{sought ? t.noMatch : t.noneOpen}</Hint>}
          <Some items={open} first={FIRST_PROMISES}>
            {(shown) => (
              <ul>
                {shown.map((fact) => (
                  <li key={keyOfFact(fact)} className={styles.open}>
                    <FactLine fact={fact} omit={['aspect']}>
                      <StrikeButton fact={fact} />
                    </FactLine>
                  </li>
                ))}
              </ul>
            )}
          </Some>
        </Part>
      </div>
    </div>
  );
}
