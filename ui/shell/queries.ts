import { keepPreviousData, QueryClient, useQuery } from '@tanstack/react-query';
import { commands } from '../bindings';
import { onBookChanged } from './events';
import { betweenTyping } from './typing';

type Commands = typeof commands;
export type Answer<Name extends keyof Commands> = Awaited<ReturnType<Commands[Name]>>;

/** An answer holds until the book says that it has changed. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', staleTime: Infinity, retry: false },
    mutations: { networkMode: 'always' },
  },
});

const SETTLE_MS = 250;
const nextRound = betweenTyping(() => void askAgain(), SETTLE_MS);

/** This round sees every change announced so far, so none is left waiting for another. */
export function askAgain() {
  nextRound.cancel();
  return queryClient.invalidateQueries();
}

interface Options {
  enabled?: boolean;
  /** Go on showing the last answer while one for new arguments is on its way. */
  keepPrevious?: boolean;
}

/** The live answer of a command that only reads. */
export function useCommand<Name extends keyof Commands>(
  name: Name,
  parameters: Parameters<Commands[Name]>,
  { enabled = true, keepPrevious = false }: Options = {},
) {
  const command = commands[name] as (...parameters: unknown[]) => Promise<Answer<Name>>;
  return useQuery<Answer<Name>, unknown>({
    queryKey: [name, ...parameters],
    // Asked a microtask later, so that a draft which opens with it is first in the book's queue.
    queryFn: () => Promise.resolve().then(() => command(...parameters)),
    enabled,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}

/** Keeps every answer live. A burst of changes causes one round of questions. */
export function askAgainOnChange() {
  const stopListening = onBookChanged(nextRound.request);
  // Network and synced drives do not always announce their changes.
  const lookAround = () => void commands.refresh().catch(askAgain);
  addEventListener('focus', lookAround);
  return () => {
    removeEventListener('focus', lookAround);
    nextRound.cancel();
    stopListening();
  };
}
