import type { ReviewTerms } from '@/bindings';
import { useCommand } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { common } from '@/shared/words/common';

type Kind = keyof ReviewTerms;
type Word<K extends Kind> = ReviewTerms[K][number]['value'];

/** The review's closed sets of words, in the reader's language. */
export function useTerms() {
  const { say } = useWords(common);
  const { data } = useCommand('reviewTerms', []);
  const options = <K extends Kind>(kind: K): { value: Word<K>; label: string }[] =>
    (data?.[kind] ?? []).map(({ value, label }) => ({ value, label: capitalized(say(label)) }));
  const label = <K extends Kind>(kind: K, word: Word<K>) =>
    options(kind).find(({ value }) => value === word)?.label ?? '';
  return { options, label };
}

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
