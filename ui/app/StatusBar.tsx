import { TriangleAlert } from 'lucide-react';
import type { ChapterRow } from '@/bindings';
import { go } from '@/shared/book/navigation';
import { Meter } from '@/shared/components';
import { toastFault, useCommand } from '@/shared/shell';
import { useSaveState, whyUnsaved } from '@/shared/shell/unsaved';
import { grouped } from '@/shared/words';
import { amount } from '@/features/debts/rows';
import { DOCTOR } from '@/features/doctor/DoctorDialog';
import { RetconStatus } from '@/features/retcon/RetconStatus';
import { RunStatus } from '@/features/runs/RunStatus';
import { DayStatus } from '@/features/serial/DayStatus';
import day from '@/features/serial/Serial.module.css';
import styles from './Frame.module.css';
import { t } from './words';

const SAVE_TONES = { saved: 'good', saving: 'warn', partial: 'accent', late: 'accent', failed: 'accent' };

export function StatusBar({ row }: { row: ChapterRow | undefined }) {
  const status = useCommand('status', []).data;
  const saveState = useSaveState();
  // Shown all at once, or each item would push the later ones along as it came.
  const parts = [useCommand('chapters', []), useCommand('writingDay', []), useCommand('stock', [])];
  if (!status || parts.some(({ isFetched }) => !isFetched)) return <footer className={styles.status} />;
  const target = status.targets.chapter_length ?? 0;
  const published = status.published ?? 0;
  // A chapter's number is set against the last number, since a book with gaps has fewer chapters than that.
  const [progress, done, all] =
    published > status.finalized
      ? [t.published, published, Math.max(published, status.last_written ?? 0, status.chapters)]
      : [t.finalized, status.finalized, status.chapters];
  return (
    <footer className={styles.status}>
      {row && (
        <span title={t.han(grouped(row.han))}>
          {t.thisChapter} <b>{grouped(row.length)}</b> / {t.length(target)}
          <Meter label={t.target} value={row.length} max={target} tone={row.length < target ? 'neutral' : 'good'} />
        </span>
      )}
      <DayStatus row={row} serializing={status.published !== null} />
      <div className={styles.totals}>
        <span>
          {t.wholeBook} <b>{t.length(status.length)}</b>
        </span>
        <span>
          {progress} <b>{grouped(done)}</b> / {t.chapters(all)}
        </span>
      </div>
      {status.open_debts > 0 && (
        <button type="button" className={day.item} onClick={() => go('debts')}>
          {t.debt} <b>{amount(status.debt_balance)}</b>
          {status.overdue_debts > 0 && <span className={styles.overdue}>{t.overdue(status.overdue_debts)}</span>}
        </button>
      )}
      {status.problems.length > 0 && (
        <button type="button" className="warning" onClick={DOCTOR.run}>
          <TriangleAlert size={13} />
          {t.problems(status.problems.length)}
        </button>
      )}
      <RetconStatus />
      <RunStatus />
      <span className={styles.saveState} data-tone={SAVE_TONES[saveState]}>
        {SAVE_TONES[saveState] === 'accent' ? (
          <button type="button" onClick={() => toastFault(whyUnsaved())}>
            {t[saveState]}
          </button>
        ) : (
          t[saveState]
        )}
      </span>
    </footer>
  );
}
