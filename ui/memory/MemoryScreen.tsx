import { FaultNotice } from '../components';
import { useCloseRetconOnArrival } from '../retcon/asking';
import { useCommand } from '../shell';
import { Storylines } from '../storylines/Storylines';
import { EntityList } from './EntityList';
import { EntityView } from './EntityView';
import { idOf, useShownPage } from './focus';
import { Overview } from './Overview';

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
