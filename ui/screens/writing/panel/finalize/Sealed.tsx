import { useEffect, useRef } from 'react';
import { terms } from '@/features/review/terms';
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
  const passed = report.verdict === 'CONDITIONAL' ? t.byContract : terms.label('verdict', report.verdict);
  return (
    <div ref={block} className={styles.sealed}>
      <div aria-hidden className={styles.seal} data-fresh={fresh}>
        <svg viewBox="0 0 72 72">
          <filter id="seal-ink">
            <feTurbulence type="fractalNoise" baseFrequency="0.35" numOctaves={2} seed={4} />
            <feDisplacementMap in="SourceGraphic" scale={1.6} />
          </filter>
          <g filter="url(#seal-ink)">
            <rect x={3} y={3} width={66} height={66} rx={6} />
            <rect x={7.5} y={7.5} width={57} height={57} rx={3} />
          </g>
        </svg>
        {/* Not SVG text, for which WebKit loads the font anew each time. */}
        <span>定</span>
        <span>稿</span>
      </div>
      <div>
        <h2>{t.finalized(t.chapter(chapter))}</h2>
        <Faint>
          {report.provisional
            ? t.recordedUnreviewed
            : t.outcome(report.overall_score, report.pass ? passed : t.recordedAsIs)}
        </Faint>
      </div>
    </div>
  );
}
