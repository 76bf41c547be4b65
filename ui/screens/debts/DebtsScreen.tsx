import { Scale } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { DebtBoard } from '@/bindings';
import { go } from '@/shared/book/navigation';
import { loadCharts } from '@/shared/charts';
import { Button, EmptyState, FaultNotice, type Figure, Figures, Page } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { amount, idOf } from '@/features/debts/rows';
import { BalanceChart } from './BalanceChart';
import { ContractPane } from './ContractPane';
import { Contracts } from './Contracts';
import styles from './Debts.module.css';
import { t } from './words';

export function DebtsScreen() {
  const { data: board, error, refetch } = useCommand('debtBoard', []);
  useEffect(() => void loadCharts(), []);
  if (board?.rows.length && !error) return <Dashboard board={board} />;
  return (
    <Page title={t.debts}>
      <FaultNotice error={error} onRetry={() => void refetch()} className={styles.fault} />
      {board && !error && (
        <EmptyState icon={Scale} title={t.emptyTitle} text={t.emptyText}>
          <Button variant="primary" onClick={() => go('writing')}>
            {t.toWriting}
          </Button>
        </EmptyState>
      )}
    </Page>
  );
}

const figuresOf = ({ open, overdue, next_due }: DebtBoard): Figure[] => [
  { label: t.owed, value: amount(open.balance), detail: open.count ? t.openCount(open.count) : t.allClear },
  overdue.count > 0
    ? { label: t.overdue, value: amount(overdue.balance), detail: t.overdueCount(overdue.count), tone: 'accent' }
    : { label: t.overdue, detail: t.noneOverdue },
  next_due
    ? {
        label: t.nextDue,
        value: t.dueAt(next_due[0]),
        detail: t.dueSum(next_due[1].count, amount(next_due[1].balance)),
      }
    : { label: t.nextDue, detail: t.noneDue },
];

function Dashboard({ board }: { board: DebtBoard }) {
  // The most pressing contract is open at first, and stays so when an amendment moves it down the table.
  const [chosen, setChosen] = useState(() => board.rows.map(idOf)[0]);
  const row = board.rows.find((each) => idOf(each) === chosen) ?? board.rows[0];
  return (
    <>
      <Page title={t.debts} detail={board.at !== null && t.asOf(board.at)}>
        <Figures figures={figuresOf(board)} className={styles.figures} />
        {board.history.series.length > 0 && <BalanceChart history={board.history} />}
        <Contracts rows={board.rows} chosen={row} onChoose={(row) => setChosen(idOf(row))} />
      </Page>
      {row && <ContractPane key={idOf(row)} row={row} nextChapter={board.next_chapter} />}
    </>
  );
}
