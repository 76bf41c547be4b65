import { commands, toastFault, useAction } from '@/shared/shell';

/** Run it with whether a chapter that does not pass is recorded as is. */
export const useFinalize = (chapter: number) =>
  useAction((asIs: boolean) => commands.finalize([chapter, chapter], asIs), {
    inTurn: true,
    onDone: ({ refusal }) => {
      if (refusal) toastFault(refusal);
    },
  });
