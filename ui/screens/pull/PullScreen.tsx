import { Activity, Keyboard } from 'lucide-react';
import { useEffect, useState } from 'react';
import { go } from '@/shared/book/navigation';
import { loadCharts } from '@/shared/charts';
import { Button, EmptyState, FaultNotice, Page } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { Dashboard } from './Dashboard';
import { Tagging } from './Tagging';
import { t } from './words';

export function PullScreen() {
  const [tagging, setTagging] = useState(false);
  // The board is not refreshed while endings are tagged, so that their order holds and no key waits for it.
  const { data: board, error, refetch } = useCommand('pullBoard', [], { enabled: !tagging });
  useEffect(() => void loadCharts(), []);

  const onClose = () => void refetch().then(() => setTagging(false));
  if (board && tagging) return <Tagging board={board} onClose={onClose} />;
  const onTag = () => setTagging(true);
  const tag = board && board.untagged.length > 0 && (
    <Button variant="primary" icon={Keyboard} onClick={onTag}>
      {t.quickTag}
    </Button>
  );
  return (
    <Page title={t.pull} detail={board && t.chapters(board.chapters.length)} actions={tag}>
      <FaultNotice error={error} onRetry={() => void refetch()} />
      {board?.lengths.every((length) => length === 0) ? (
        <EmptyState icon={Activity} title={t.emptyTitle} text={t.emptyText}>
          <Button variant="primary" onClick={() => go('writing')}>
            {t.write}
          </Button>
        </EmptyState>
      ) : (
        board && <Dashboard board={board} onTag={onTag} />
      )}
    </Page>
  );
}
