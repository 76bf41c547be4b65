import type { DebtBoard } from '@/bindings';
import type { Tone } from '@/shared/components';
import { useWords } from '@/shared/words';
import { amount } from '@/features/debts/rows';
import styles from './Debts.module.css';
import { words } from './words';

export function Figures({ board: { open, overdue, next_due } }: { board: DebtBoard }) {
  const t = useWords(words);
  return (
    <dl className={styles.figures}>
      <Figure label={t.owed} value={amount(open.balance)} detail={open.count ? t.openCount(open.count) : t.allClear} />
      {overdue.count > 0 ? (
        <Figure
          label={t.overdue}
          value={amount(overdue.balance)}
          detail={t.overdueCount(overdue.count)}
          tone="accent"
        />
      ) : (
        <Figure label={t.overdue} detail={t.noneOverdue} />
      )}
      <Figure
        label={t.nextDue}
        value={next_due ? t.dueAt(next_due[0]) : undefined}
        detail={next_due ? t.dueSum(next_due[1].count, amount(next_due[1].balance)) : t.noneDue}
      />
    </dl>
  );
}

function Figure({ label, value, detail, tone }: { label: string; value?: string; detail: string; tone?: Tone }) {
  return (
    <div data-tone={tone}>
      <dt>{label}</dt>
      <dd>
        <b data-none={value ? undefined : ''}>{value ?? '–'}</b>
        <span>{detail}</span>
      </dd>
    </div>
  );
}
