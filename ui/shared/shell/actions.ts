import { useMutation } from '@tanstack/react-query';
import type { Done } from '@/bindings';
import { useOnce } from './once';
import { askAgain } from './queries';
import { toastFault } from './toasts';
import { offerUndo } from './undo';
import { flushAll } from './unsaved';

interface Options<Result, Input> {
  onDone?: (result: Result, input: Input) => void;
  /** The caller shows `error` itself, so no toast does. */
  inlineFault?: boolean;
  /** Waits for the earlier actions that are also in turn: a field saved on leaving it precedes the click that left it. */
  inTurn?: boolean;
  /** What becomes of typed text first, if it need not be saved. */
  first?: () => Promise<void>;
}

interface Undoable<Result, Input> extends Options<Result, Input> {
  /** The words of a toast that offers to undo this very change. With none, there is no toast. */
  undoable: (result: Result, input: Input) => string | null;
}

interface Running<Input> {
  run: (input: Input) => void;
  busy: boolean;
  error: unknown;
  reset: () => void;
}

/** Something the author does. Typed text is saved first, so that the action sees what the author sees. */
export function useAction<Result, Input = void>(
  act: (input: Input) => Promise<Result>,
  { onDone, inlineFault = false, inTurn = false, first = flushAll }: Options<Result, Input> = {},
): Running<Input> {
  const { mutate, mutateAsync, isPending, error, reset } = useMutation<Result, unknown, Input>({
    scope: inTurn ? { id: 'in turn' } : undefined,
    mutationFn: async (input) => {
      await first();
      return act(input);
    },
    onSuccess: async (result, input) => {
      await askAgain();
      onDone?.(result, input);
    },
    onError: inlineFault ? undefined : toastFault,
  });
  const once = useOnce((input: Input) => mutateAsync(input));
  return { run: inTurn ? (input: Input) => mutate(input) : once, busy: isPending, error, reset };
}

/** An action whose command names the change that it made. */
export function useUndoable<Result, Input = void>(
  act: (input: Input) => Promise<Done<Result>>,
  { undoable, onDone, ...options }: Undoable<Result, Input>,
) {
  return useAction(act, {
    ...options,
    onDone({ value, change }, input) {
      const news = undoable(value, input);
      if (news !== null) offerUndo(news, change);
      onDone?.(value, input);
    },
  });
}
