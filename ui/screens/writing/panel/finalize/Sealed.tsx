import { useEffect, useRef } from 'react';
import { shownVerdict } from '@/features/review/terms';
import { Faint } from '../parts/parts';
import type { ReviewProps } from '../parts/steps';
import styles from './Finalize.module.css';
import { t } from './words';

/** `fresh`: the author has just finalized it, rather than come back to it. */
export function Sealed({ chapter, review: { report }, fresh }: ReviewProps & { fresh: boolean }) {
  const block = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Unless the author is busy further down, correcting the record.
    if (fresh && !block.current?.parentElement?.matches(':focus-within'))
      block.current?.scrollIntoView({ block: 'nearest' });
  }, [fresh]);
  return (
    <div ref={block} className={styles.sealed}>
      <div aria-hidden className={styles.seal} data-fresh={fresh}>
        <span>定</span>
        <span>稿</span>
      </div>
      <div>
        <h2>{t.finalized(t.chapter(chapter))}</h2>
        <Faint>
          {report.provisional
            ? t.recordedUnreviewed
            : t.outcome(report.overall_score, report.pass ? shownVerdict(report.verdict, true).label : t.recordedAsIs)}
        </Faint>
      </div>
    </div>
  );
}
