import type { Reshaping } from '@/bindings';
import { openChapter } from '@/shared/book/navigation';
import { showDialog } from '@/shared/components';
import { commands, toastFault, useUndoable } from '@/shared/shell';
import { isOpen, showRetconIfAny } from '@/features/retcon/shown';
import { AskPublished } from '@/features/serial/AskPublished';
import { cursorIn } from './cursor';
import { DeleteDialog } from './DeleteDialog';
import { MoveDialog } from './MoveDialog';
import { SplitDialog } from './SplitDialog';
import { useMove } from './useMove';
import { t } from './words';

/** The ways to reshape a book. Each asks first if readers have chapters that it would renumber. */
export function useReshape() {
  const move = useMove();
  const insert = useUndoable((at: number) => commands.insertChapter(at, ''), {
    undoable: (_, at) => t.inserted(at),
    onDone: (_, at) => openChapter(at),
  });
  const remove = useUndoable(commands.deleteChapter, {
    undoable: (_, number) => t.deleted(number),
    onDone: (_, number) => showRetconIfAny(Math.max(number, 1)),
  });
  const merge = useUndoable(commands.mergeChapters, {
    undoable: (_, number) => t.merged(number),
    onDone: (_, number) => openChapter(number),
  });

  function asking(step: Reshaping, act: () => void) {
    commands.shiftWarning(step).then((warning) => {
      if (warning) showDialog(AskPublished, { warning: t.say(warning), onAgree: act });
      else act();
    }, toastFault);
  }

  async function askRemove(number: number) {
    const [warning, list] = await Promise.all([
      commands.shiftWarning({ delete: number }),
      commands.retconOfDeleting(number),
    ]);
    const act = () => remove.run(number);
    if (!warning && !isOpen(list)) act();
    else showDialog(DeleteDialog, { number, warning, list, onAgree: act });
  }

  return {
    insert: (at: number) => asking({ insert: at }, () => insert.run(at)),
    remove: (number: number) => void askRemove(number).catch(toastFault),
    merge: (number: number) => asking({ merge: number }, () => merge.run(number)),
    move: (from: number, to: number) => asking({ move: { from, to } }, () => move.run({ from, to })),
    askMove: (number: number) => showDialog(MoveDialog, { from: number }),
    askSplit: (number: number) => showDialog(SplitDialog, { number, cursor: cursorIn(number) }),
  };
}
