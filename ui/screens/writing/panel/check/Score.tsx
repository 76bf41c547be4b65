import type { ReactNode } from 'react';
import type { Review } from '@/bindings';
import { shownVerdict, terms } from '@/features/review/terms';
import { Faint } from '../parts/parts';
import styles from './Score.module.css';
import { t } from './words';

export function Score({ review: { report, read_by }, children }: { review: Review; children: ReactNode }) {
  const { tone, label } = shownVerdict(report.verdict, report.pass);
  const short = report.verdict === 'CONDITIONAL' && !report.pass;
  return (
    <div className={styles.score} data-tone={tone}>
      <div role="img" aria-label={`${t.score} ${report.overall_score}`} className={styles.dial}>
        <svg viewBox="0 0 80 80">
          <circle cx={40} cy={40} r={38} />
          <circle cx={40} cy={40} r={38} pathLength={100} strokeDasharray={`${report.overall_score} 100`} />
        </svg>
        {report.overall_score}
      </div>
      <div>
        <h2>{label}</h2>
        <Faint>{short ? t.short(report.points_short) : t.readBy(terms.label('reader', read_by))}</Faint>
        {children}
      </div>
    </div>
  );
}
