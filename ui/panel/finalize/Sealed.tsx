import { useEffect, useRef } from 'react';
import { useWords } from '../../words';
import { Faint } from '../parts';
import type { ReviewProps } from '../steps';
import { useTerms } from '../terms';
import styles from './Finalize.module.css';
import { words } from './words';

export function Sealed({ chapter, review: { report } }: ReviewProps) {
  const t = useWords(words);
  const terms = useTerms();
  const block = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Unless the author is busy further down, correcting the record.
    if (!block.current?.parentElement?.matches(':focus-within')) block.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  const passed = report.verdict === 'CONDITIONAL' ? t.byContract : terms.label('verdict', report.verdict);
  return (
    <div ref={block} className={styles.sealed}>
      <svg aria-hidden viewBox="0 0 72 72" className={styles.seal}>
        <filter id="seal-ink">
          <feTurbulence type="fractalNoise" baseFrequency="0.35" numOctaves={2} seed={4} />
          <feDisplacementMap in="SourceGraphic" scale={1.6} />
        </filter>
        <g filter="url(#seal-ink)">
          <rect x={3} y={3} width={66} height={66} rx={6} />
          <rect x={7.5} y={7.5} width={57} height={57} rx={3} />
        </g>
        <text x={36} y={33} transform="translate(-27 0) scale(1.75 1)">
          定
        </text>
        <text x={36} y={58} transform="translate(-27 0) scale(1.75 1)">
          稿
        </text>
      </svg>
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
