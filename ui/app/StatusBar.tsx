import { TriangleAlert } from 'lucide-react';
import type { ChapterRow } from '@/bindings';
import { useShowDoctor } from '@/shared/book/doctor';
import { useNavigation } from '@/shared/book/navigation';
import { Meter } from '@/shared/components';
import { toastFault, useCommand } from '@/shared/shell';
import { useSaveState, whyUnsaved } from '@/shared/shell/unsaved';
import { grouped, useWords } from '@/shared/words';
import { common } from '@/shared/words/common';
import { amount } from '@/features/debts/rows';
import { RetconStatus } from '@/features/retcon/RetconStatus';
import { DayStatus } from '@/features/serial/DayStatus';
import styles from './Frame.module.css';
import { words } from './words';

const SAVE_TONES = { saved: 'good', saving: 'warn', partial: 'accent', late: 'accent', failed: 'accent' };

export function StatusBar({ row }: { row: ChapterRow | undefined }) {
  const t = useWords(words);
  const shared = useWords(common);
  const status = useCommand('status', []).data;
  const { go } = useNavigation();
  const saveState = useSaveState();
  // Shown all at once, or each item would push the later ones along as it came.
  const parts = [useCommand('chapters', []), useCommand('writingDay', []), useCommand('stock', [])];
  if (!status || parts.some(({ isFetched }) => !isFetched)) return <footer className={styles.status} />;
  const target = status.targets.chapter_length ?? 0;
  const published = status.published ?? 0;
  return (
    <footer className={styles.status}>
      {row && (
        <span title={t.han(grouped(row.han))}>
          {t.thisChapter} <b>{grouped(row.length)}</b> / {shared.length(target)}
          <Meter
            label={t.target}
            value={row.length}
            max={target}
            tone={row.length < target ? 'neutral' : 'good'}
            className={styles.target}
          />
        </span>
      )}
      <DayStatus row={row} serializing={status.published !== null} />
      <div className={styles.totals}>
        <span>
          {t.wholeBook} <b>{shared.length(status.length)}</b>
        </span>
        <span>
          {published > status.finalized ? t.published : t.finalized}{' '}
          <b>{grouped(Math.max(published, status.finalized))}</b> / {shared.chapters(status.chapters)}
        </span>
      </div>
      {status.open_debts > 0 && (
        <button type="button" className={styles.debt} onClick={() => go('debts')}>
          {t.debt} <b>{amount(status.debt_balance)}</b>
          {status.overdue_debts > 0 && <span className={styles.overdue}>{t.overdue(status.overdue_debts)}</span>}
        </button>
      )}
      {status.problems.length > 0 && <Problems count={status.problems.length} />}
      <RetconStatus />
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

function Problems({ count }: { count: number }) {
  const t = useWords(words);
  return (
    <button type="button" className={styles.problems} onClick={useShowDoctor()}>
      <TriangleAlert size={13} />
      {t.problems(count)}
    </button>
  );
}
