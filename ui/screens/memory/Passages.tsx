import type { ChapterRange, EntityPage } from '@/bindings';
import { useRested } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { ChapterLink, Part, Quotation } from '@/features/memory/parts';
import { t } from '@/features/memory/words';
import styles from './parts/History.module.css';

const RECENT = 5;

/** The latest few chapters up to `at`, and the very first. */
function chaptersToQuote(stretches: ChapterRange[], at: number) {
  const chapters = new Set<number>();
  for (const [first, last] of stretches.toReversed())
    for (let chapter = Math.min(last, at); chapter >= first && chapters.size < RECENT; chapter--) chapters.add(chapter);
  return stretches[0] ? [...chapters.add(stretches[0][0])] : [];
}

export function Passages({ page: { entity, stretches }, at }: { page: EntityPage; at: number }) {
  // Passages are read from the chapters' files.
  const rested = useRested(at);
  const { data } = useCommand('entityPassages', [entity, chaptersToQuote(stretches, rested)], { keepPrevious: true });
  if (!data?.length) return null;
  return (
    <Part title={t.passages}>
      <ol className={styles.turns}>
        {data.map(({ chapter, title, before, name, after }) => {
          const quote = before + name + after;
          return (
            <li key={chapter} data-opens>
              <span>
                <ChapterLink {...{ chapter, quote }} />
              </span>
              <div>
                <p>
                  <span>{title}</span>
                  {chapter === stretches[0]?.[0] && <small>{t.first}</small>}
                </p>
                <Quotation {...{ chapter, quote }}>
                  {before}
                  <mark>{name}</mark>
                  {after}
                </Quotation>
              </div>
            </li>
          );
        })}
      </ol>
    </Part>
  );
}
