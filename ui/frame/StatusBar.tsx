import { TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import type { ChapterRow, Problem } from '../bindings';
import { Dialog, Meter, Notice } from '../components';
import { amount } from '../debts/rows';
import { useSaveState } from '../editor/unsaved';
import { useCommand } from '../shell';
import { grouped, useWords } from '../words';
import { common } from '../words/common';
import styles from './Frame.module.css';
import { useNavigation } from './navigation';
import { words } from './words';

const SAVE_TONES = { saved: 'good', saving: 'warn', failed: 'accent' };

export function StatusBar({ row }: { row: ChapterRow | undefined }) {
  const t = useWords(words);
  const shared = useWords(common);
  const status = useCommand('status', []).data;
  const { go } = useNavigation();
  const saveState = useSaveState();
  if (!status) return <footer className={styles.status} />;
  const target = status.targets.chapter_length ?? 0;
  const published = status.published ?? 0;
  return (
    <footer className={styles.status}>
      {row && (
        <span>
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
      <span>
        {t.wholeBook} <b>{shared.length(status.length)}</b>
      </span>
      <span>
        {published > status.finalized ? t.published : t.finalized}{' '}
        <b>{grouped(Math.max(published, status.finalized))}</b> / {shared.chapters(status.chapters)}
      </span>
      {status.open_debts > 0 && (
        <button type="button" className={styles.debt} onClick={() => go('debts')}>
          {t.debt} <b>{amount(status.debt_balance)}</b>
          {status.overdue_debts > 0 && <span className={styles.overdue}>{t.overdue(status.overdue_debts)}</span>}
        </button>
      )}
      {status.problems.length > 0 && <Problems problems={status.problems} />}
      <span className={styles.saveState} data-tone={SAVE_TONES[saveState]}>
        {t[saveState]}
      </span>
    </footer>
  );
}

function Problems({ problems }: { problems: Problem[] }) {
  const t = useWords(words);
  const [open, setOpen] = useState(false);
  const title = t.problems(problems.length);
  return (
    <>
      <button type="button" className={styles.problems} onClick={() => setOpen(true)}>
        <TriangleAlert size={13} />
        {title}
      </button>
      {open && (
        <Dialog title={title} description={t.problemsText} size="medium" onClose={() => setOpen(false)}>
          {problems.map(({ message, advice }, index) => (
            <Notice key={index} tone="warn" title={t.say(message)}>
              {advice && t.say(advice)}
            </Notice>
          ))}
        </Dialog>
      )}
    </>
  );
}
