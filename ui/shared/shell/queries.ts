import { keepPreviousData, type Query, QueryClient, useQuery } from '@tanstack/react-query';
import { type ChapterKey, type ChapterRow, commands, lookups, type Renumbered } from '@/bindings';
import { signal } from '../signal';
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

const keyOf = (name: CommandName, parameters: readonly unknown[]) => [name, ...parameters];

const question = <Name extends CommandName>(name: Name, parameters: Parameters<Commands[Name]>) => ({
  queryKey: keyOf(name, parameters),
  queryFn: () => (commands[name] as (...parameters: unknown[]) => Promise<Answer<Name>>)(...parameters),
});

/** The last answer, without asking. */
export const knownAnswer = <Name extends CommandName>(name: Name, parameters: Parameters<Commands[Name]>) =>
  queryClient.getQueryData<Answer<Name>>(keyOf(name, parameters));

const askedAhead = new Set<unknown>();

/** Has an answer ready for `useCommand`, which reports the fault if there is one. */
export async function askAhead<Name extends CommandName>(name: Name, parameters: Parameters<Commands[Name]>) {
  askedAhead.add(name);
  await queryClient.query(question(name, parameters)).catch(() => undefined);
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
  const placeholderData = keepPrevious ? keepPreviousData : undefined;
  return useQuery<Answer<Name>, unknown>({ ...question(name, parameters), enabled, placeholderData });
}

async function askAgainFor(isWanted: (name: string) => boolean) {
  const predicate = ({ queryKey }: Query) => isWanted(queryKey[0] as string);
  // An answer on its way may be older than the change, and invalidating replaces only one that is on screen already.
  await queryClient.cancelQueries({
    predicate: (query) => predicate(query) && (query.state.data === undefined || !query.isActive()),
  });
  await queryClient.invalidateQueries({ predicate });
}

interface Renumbering {
  renumbered: Renumbered[];
  byAnotherProgram: boolean;
}

const [tellRenumbering, onRenumbering] = signal<Renumbering>();
const untold: Renumbering[] = [];

/** Hears of a renumbering when the list of chapters that shows it has come. */
export { onRenumbering };

export async function listChaptersAgain() {
  await askAgainFor((name) => name === 'chapters');
  untold.splice(0).forEach(tellRenumbering);
}

/** A long book's list is large, and a chapter's text changes only its own row. */
async function listOneAgain(key: ChapterKey) {
  const listing = () => queryClient.getQueryState<ChapterRow[]>(['chapters']);
  const before = listing();
  const row = await commands.chapterRow(key).catch(() => null);
  const isSettled = before === listing() && before?.fetchStatus === 'idle' && !before.isInvalidated;
  if (!row || !isSettled || !before.data?.some(({ path }) => path === row.path)) return listChaptersAgain();
  queryClient.setQueryData(
    ['chapters'],
    before.data.map((each) => (each.path === row.path ? row : each)),
  );
}

/** The chapters whose text has changed since the last round, or null if anything else has. */
let onlyTextOf: ChapterKey[] | null = [];

const SETTLE_MS = 250;
const nextRound = betweenTyping(() => void askForTouched(), SETTLE_MS);

async function askForTouched() {
  const [first, ...others] = onlyTextOf ?? [];
  const isOneText = others.every(({ number, extra }) => number === first?.number && extra === first.extra);
  if (!onlyTextOf || !isOneText) return askAgain();
  onlyTextOf = [];
  await Promise.all([
    first && listOneAgain(first),
    askAgainFor((name) => name !== 'chapters' && !lookups.includes(name)),
  ]);
}

/** Asks for everything. This round sees every change announced so far, so none is left waiting for another. */
export async function askAgain() {
  nextRound.cancel();
  onlyTextOf = [];
  forgetUnseen();
  await Promise.all([listChaptersAgain(), askAgainFor((name) => name !== 'chapters')]);
}

/** Keeps every answer live. A burst of changes causes one round of questions. */
export function askAgainOnChange() {
  const stopListening = onBookChanged(({ only_text_of, renumbered, cause }) => {
    onlyTextOf = onlyTextOf && only_text_of && [...onlyTextOf, ...only_text_of];
    if (renumbered.length > 0) untold.push({ renumbered, byAnotherProgram: cause === null });
    forgetUnseen();
    nextRound.request();
  });
  // Network and synced drives do not always announce their changes.
  const lookAround = () => void commands.refresh().catch(askAgain);
  addEventListener('focus', lookAround);
  return () => {
    removeEventListener('focus', lookAround);
    nextRound.cancel();
    untold.length = 0;
    stopListening();
  };
}
