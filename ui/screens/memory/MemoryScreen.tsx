import { FaultNotice } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { idOf, useShownPage } from '@/features/memory/focus';
import { useCloseRetconOnArrival } from '@/features/retcon/shown';
import { EntityList } from './EntityList';
import { EntityView } from './EntityView';
import { Overview } from './Overview';
import { Storylines } from './storylines/Storylines';

export function MemoryScreen() {
  useCloseRetconOnArrival();
  const { data: board, error, refetch } = useCommand('memoryBoard', []);
  const wanted = useShownPage();
  if (!board) return <FaultNotice error={error} onRetry={() => void refetch()} />;

  // A name that was merged or changed leads to the page that has it now.
  const kin = typeof wanted === 'string' ? [] : board.entities.filter(({ entity }) => entity.scope === wanted.scope);
  const row =
    kin.find(({ entity }) => idOf(entity) === idOf(wanted)) ??
    kin.find(({ entity, aliases }) => aliases.some((name) => idOf({ ...entity, name }) === idOf(wanted)));
  const shown = row?.entity ?? (wanted === 'storylines' ? wanted : 'overview');

  return (
    <>
      <EntityList rows={board.entities} shown={idOf(shown)} />
      {shown === 'overview' && <Overview board={board} />}
      {shown === 'storylines' && <Storylines />}
      {row && <EntityView key={idOf(row.entity)} row={row} peers={kin} />}
    </>
  );
}
