import { keepPreviousData, QueryClient, useQuery } from '@tanstack/react-query';
import { commands } from '@/bindings';
import { onBookChanged } from './events';
import { betweenTyping } from './typing';

type Commands = typeof commands;
export type CommandName = keyof Commands;
export type Answer<Name extends CommandName> = Awaited<ReturnType<Commands[Name]>>;

/** An answer holds until the book says that it has changed. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', staleTime: Infinity, retry: false },
    mutations: { networkMode: 'always' },
  },
});

const SETTLE_MS = 250;
const nextRound = betweenTyping(() => void askAgain(), SETTLE_MS);

const PAINT_MS = 30;

/**
 * This round sees every change announced so far, so none is left waiting for another.
 * The book answers in turn, so the command that the author is waiting for can go `first`, and be painted.
 */
export async function askAgain(first?: CommandName) {
  nextRound.cancel();
  forgetUnseen();
  if (first) {
    await queryClient.invalidateQueries({ queryKey: [first] });
    await new Promise((painted) => setTimeout(painted, PAINT_MS));
  }
  await queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== first });
}

const keyOf = (name: CommandName, parameters: readonly unknown[]) => [name, ...parameters];

const send = <Name extends CommandName>(name: Name, parameters: Parameters<Commands[Name]>) =>
  (commands[name] as (...parameters: unknown[]) => Promise<Answer<Name>>)(...parameters);

/** The last answer, without asking. */
export const knownAnswer = <Name extends CommandName>(name: Name, parameters: Parameters<Commands[Name]>) =>
  queryClient.getQueryData<Answer<Name>>(keyOf(name, parameters));

const askedAhead = new Set<unknown>();

/** Has an answer ready for `useCommand`, which reports the fault if there is one. */
export async function askAhead<Name extends CommandName>(name: Name, parameters: Parameters<Commands[Name]>) {
  askedAhead.add(name);
  const question = { queryKey: keyOf(name, parameters), queryFn: () => send(name, parameters) };
  await queryClient.query(question).catch(() => undefined);
}

/** An answer that was made ready before a change must not be shown after it, even for a moment. */
function forgetUnseen() {
  for (const query of queryClient.getQueryCache().findAll({ type: 'inactive' }))
    if (askedAhead.has(query.queryKey[0])) query.reset();
}

interface Options {
  enabled?: boolean;
  /** Go on showing the last answer while one for new arguments is on its way. */
  keepPrevious?: boolean;
}

/** The live answer of a command that only reads. */
export function useCommand<Name extends CommandName>(
  name: Name,
  parameters: Parameters<Commands[Name]>,
  { enabled = true, keepPrevious = false }: Options = {},
) {
  return useQuery<Answer<Name>, unknown>({
    queryKey: keyOf(name, parameters),
    // Asked a microtask later, so that a draft which opens with it is first in the book's queue.
    queryFn: () => Promise.resolve().then(() => send(name, parameters)),
    enabled,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}

/** Keeps every answer live. A burst of changes causes one round of questions. */
export function askAgainOnChange() {
  const stopListening = onBookChanged(() => {
    forgetUnseen();
    nextRound.request();
  });
  // Network and synced drives do not always announce their changes.
  const lookAround = () => void commands.refresh().catch(() => askAgain());
  addEventListener('focus', lookAround);
  return () => {
    removeEventListener('focus', lookAround);
    nextRound.cancel();
    stopListening();
  };
}
