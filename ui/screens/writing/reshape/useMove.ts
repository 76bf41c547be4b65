import { openChapter } from '@/shared/book/navigation';
import { commands, useUndoable } from '@/shared/shell';
import { showRetconIfAny } from '@/features/retcon/shown';
import { t } from './words';

/** Moves a chapter and opens it in its new place. A dialog gives `onClose`, and shows any fault itself. */
export function useMove(onClose?: () => void) {
  return useUndoable(({ from, to }: { from: number; to: number }) => commands.moveChapter(from, to), {
    inlineFault: onClose !== undefined,
    undoable: (_, { from, to }) => t.moved(from, to),
    onDone({ chapter }, { from, to }) {
      onClose?.();
      openChapter(chapter);
      showRetconIfAny(Math.min(from, to));
    },
  });
}
