import type { ReviewTerms } from '@/bindings';
import { commands } from '@/shared/shell';
import { capitalized, t } from '@/shared/words';

type Kind = keyof ReviewTerms;
type Word<K extends Kind> = ReviewTerms[K][number]['value'];

let known: Partial<ReviewTerms> = {};

/** They belong to the program and not to a book, so they are loaded once, before the first screen. */
export async function loadTerms() {
  known = await commands.reviewTerms();
}

const options = <K extends Kind>(kind: K): { value: Word<K>; label: string }[] =>
  (known[kind] ?? []).map(({ value, label }) => ({ value, label: capitalized(t.say(label)) }));

const label = <K extends Kind>(kind: K, word: Word<K>) =>
  options(kind).find(({ value }) => value === word)?.label ?? '';

/** The review's closed sets of words, such as the kinds of hook, in the author's language. */
export const terms = { options, label };
