import { useMutation } from '@tanstack/react-query';
import { commands } from '../bindings';
import { toast, toastFault } from '../components/Toast';
import { flushAll } from '../editor/unsaved';
import { useWords } from '../words';
import { common } from '../words/common';
import { useOnce } from './once';
import { askAgain, type CommandName } from './queries';

interface Options<Result, Input> {
  onDone?: (result: Result, input: Input) => void;
  /** The words of a toast that offers to undo the action. */
  undoable?: (result: Result, input: Input) => string;
  /** The caller shows `error` itself, so no toast does. */
  inlineFault?: boolean;
  /** Waits for the earlier actions that are also in turn: a field saved on leaving it precedes the click that left it. */
  inTurn?: boolean;
  /** The command whose answer shows what the action did. It is asked again before the others. */
  shownBy?: CommandName;
}

/** Something the author does. Typed text is saved first, so that the action sees what the author sees. */
export function useAction<Result, Input = void>(
  act: (input: Input) => Promise<Result>,
  { onDone, undoable, inlineFault = false, inTurn = false, shownBy }: Options<Result, Input> = {},
) {
  const t = useWords(common);
  const undo = useUndo();
  const { mutate, mutateAsync, isPending, error, reset } = useMutation<Result, unknown, Input>({
    scope: inTurn ? { id: 'in turn' } : undefined,
    mutationFn: async (input) => {
      await flushAll();
      return act(input);
    },
    onSuccess: async (result, input) => {
      await askAgain(shownBy);
      if (undoable) toast(undoable(result, input), { label: t.undo, run: undo });
      onDone?.(result, input);
    },
    onError: inlineFault ? undefined : toastFault,
  });
  const once = useOnce(mutateAsync);
  return { run: inTurn ? (input: Input) => mutate(input) : once, busy: isPending, error, reset };
}

/** Takes back the book's latest change other than typing. */
export function useUndo() {
  const t = useWords(common);
  return () => {
    flushAll()
      .then(commands.undo)
      .then((label) => toast(t.undone(t.say(label))), toastFault);
  };
}
