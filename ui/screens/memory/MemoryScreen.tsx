import { FaultNotice } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { idOf, type Section, useIsMovingIn, useShownPage } from '@/features/memory/focus';
import { useCloseRetconOnArrival } from '@/features/retcon/shown';
import { Contradictions } from '@/features/verify/Contradictions';
import { People } from './bonds/People';
import { EntityList } from './EntityList';
import { EntityView } from './EntityView';
import { MovingDialog } from './moving/MovingDialog';
import { Overview } from './Overview';
import { Story } from './story/Story';
import { Timeline } from './story/Timeline';
import { Storylines } from './storylines/Storylines';

/** The sections that are a second tab, each with the line of the list that holds it. */
const LISTED_UNDER: Partial<Record<Section, Section>> = { core: 'digests', secrets: 'bonds' };

export function MemoryScreen() {
  useCloseRetconOnArrival();
  const { data: board, error, refetch } = useCommand('memoryBoard', []);
  const wanted = useShownPage();
  const isMovingIn = useIsMovingIn();
  if (!board) return <FaultNotice error={error} onRetry={() => void refetch()} />;

  // A name that was merged or changed leads to the page that has it now.
  const kin = typeof wanted === 'string' ? [] : board.entities.filter(({ entity }) => entity.scope === wanted.scope);
  const row =
    kin.find(({ entity }) => idOf(entity) === idOf(wanted)) ??
    kin.find(({ entity, aliases }) => aliases.some((name) => idOf({ ...entity, name }) === idOf(wanted)));
  const shown = row?.entity ?? (typeof wanted === 'string' ? wanted : 'overview');
  const listed = typeof shown === 'string' ? (LISTED_UNDER[shown] ?? shown) : shown;

  return (
    <>
      <EntityList rows={board.entities} shown={idOf(listed)} />
      {shown === 'overview' && <Overview board={board} />}
      {shown === 'contradictions' && <Contradictions />}
      {(shown === 'digests' || shown === 'core') && <Story tab={shown} />}
      {shown === 'timeline' && <Timeline />}
      {(shown === 'bonds' || shown === 'secrets') && <People tab={shown} board={board} />}
      {shown === 'storylines' && <Storylines />}
      {row && <EntityView key={idOf(row.entity)} row={row} peers={kin} />}
      {isMovingIn && <MovingDialog written={board.written} />}
    </>
  );
}
