import type { CardAnswers, CardThread, HookKind, Opening, ReviewCard, Strength, ThreadStatus } from '@/bindings';
import { onRenumbered } from '@/shared/book/renumbering';
import { perBook } from '@/shared/store';

/** What the author has touched on the card. It is kept apart, since the card is made again whenever the text changes. */
interface Edits {
  hook?: HookKind | 'none';
  strength?: Strength;
  promise?: string;
  opening?: Opening | null;
  transition?: boolean;
  ticks?: Record<string, boolean>;
  threads?: Record<string, ThreadStatus | null>;
}

// By chapter. They outlive the panel, so that the author can look at another chapter and come back.
const [useKept, keep, kept] = perBook<ReadonlyMap<number, Edits>>(new Map());

onRenumbered((follow) => {
  const moved = new Map<number, Edits>();
  for (const [was, edits] of kept()) {
    const now = follow(was);
    if (now !== null) moved.set(now, edits);
  }
  keep(moved);
});

export function useCardDraft(chapter: number) {
  const edits = useKept().get(chapter);
  return {
    edits: edits ?? {},
    /** The author has opened or touched the card, and not confirmed it yet. */
    isUnconfirmed: edits !== undefined,
    edit: (change: Edits) => keep(new Map(kept()).set(chapter, { ...kept().get(chapter), ...change })),
    drop: () => keep(new Map([...kept()].filter(([other]) => other !== chapter))),
  };
}

export type CardDraft = ReturnType<typeof useCardDraft>;

export type Tickable = ReviewCard['payoffs' | 'cool_points' | 'changes'][number];

export const tickId = (item: Tickable) => ('id' in item ? item.id.what : item.kind) + item.quote;

export const isTicked = (item: Tickable, edits: Edits) =>
  edits.ticks?.[tickId(item)] ?? (!('ticked' in item) || item.ticked);

export function threadStatus({ id, status }: CardThread, edits: Edits) {
  const chosen = edits.threads?.[id];
  return chosen === undefined ? status : chosen;
}

/** Null until the author has answered: a guess is never taken for an answer. */
export const chosenHook = (card: ReviewCard, edits: Edits) =>
  edits.hook ?? (card.hook_is_guess ? null : (card.hook?.kind ?? 'none'));

export function answersOf(card: ReviewCard, edits: Edits, note: string): CardAnswers {
  const kind = chosenHook(card, edits);
  const ticked = (item: Tickable) => isTicked(item, edits);
  const strength = edits.strength ?? card.hook?.strength ?? 'medium';
  const promise = edits.promise ?? card.hook?.promise ?? '';
  return {
    hook: kind && kind !== 'none' ? { kind, strength, promise, quote: card.ending } : null,
    opening: edits.opening === undefined && !card.opening_is_guess ? card.opening : (edits.opening ?? null),
    payoffs: card.payoffs.filter(ticked).map(({ kind, quote }) => ({ kind, quote })),
    cool_points: card.cool_points.filter(ticked).map(({ kind, quote }) => ({ kind, quote })),
    threads: card.threads.flatMap((thread) => {
      const status = threadStatus(thread, edits);
      return status ? [{ thread: thread.id, status, quote: thread.quote }] : [];
    }),
    changes: card.changes.filter(ticked).map(({ id }) => id),
    note,
    transition: edits.transition ?? card.transition,
  };
}
