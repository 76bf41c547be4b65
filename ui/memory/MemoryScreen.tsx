import { FaultNotice } from '../components';
import { Page } from '../settings/Page';
import { useCommand } from '../shell';
import { useWords } from '../words';
import { EntityList } from './EntityList';
import { EntityView } from './EntityView';
import { idOf, useShown } from './focus';
import { Overview } from './Overview';
import { words } from './words';

export function MemoryScreen() {
  const t = useWords(words);
  const { data: board, error, refetch } = useCommand('memoryBoard', []);
  const { page: wanted } = useShown();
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
      {shown === 'storylines' && <Page title={t.storylines}>{null}</Page>}
      {row && <EntityView key={idOf(row.entity)} row={row} peers={kin} />}
    </>
  );
}
