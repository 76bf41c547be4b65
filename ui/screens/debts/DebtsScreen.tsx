import { Scale } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { DebtBoard } from '@/bindings';
import { useNavigation } from '@/shared/book/navigation';
import { loadCharts } from '@/shared/charts';
import { Button, EmptyState, FaultNotice, Page } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { idOf } from '@/features/debts/rows';
import { BalanceChart } from './BalanceChart';
import { ContractPane } from './ContractPane';
import { Contracts } from './Contracts';
import styles from './Debts.module.css';
import { Figures } from './Figures';
import { words } from './words';

export function DebtsScreen() {
  const t = useWords(words);
  const { data: board, error, refetch } = useCommand('debtBoard', []);
  const { go } = useNavigation();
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

function Dashboard({ board }: { board: DebtBoard }) {
  const t = useWords(words);
  // The most pressing contract is open at first, and stays so when an amendment moves it down the table.
  const [chosen, setChosen] = useState(() => board.rows.map(idOf)[0]);
  const row = board.rows.find((each) => idOf(each) === chosen) ?? board.rows[0];
  return (
    <>
      <Page title={t.debts} detail={board.at !== null && t.asOf(board.at)}>
        <Figures board={board} />
        {board.history.series.length > 0 && <BalanceChart history={board.history} />}
        <Contracts rows={board.rows} chosen={row} onChoose={(row) => setChosen(idOf(row))} />
      </Page>
      {row && <ContractPane key={idOf(row)} row={row} nextChapter={board.next_chapter} />}
    </>
  );
}
