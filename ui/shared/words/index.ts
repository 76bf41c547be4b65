import type { Language, Phrase } from '@/bindings';
import { useLanguage } from './language';

/** Chinese, then English. */
export type Pair = readonly [zh: string, en: string];

/** A folder's words: `export const words = { … } satisfies Words`. */
export type Words = Record<string, Pair | ((...parameters: never[]) => Pair)>;

export type Spoken<W extends Words> = {
  [Name in keyof W]: W[Name] extends (...parameters: infer P) => Pair ? (...parameters: P) => string : string;
} & {
  /** Picks the reader's language from a phrase made in Rust, or from a pair. */
  say: (phrase: Phrase | Pair) => string;
};

function spokenIn(language: Language, words: Words) {
  const say = (phrase: Phrase | Pair) => ('zh' in phrase ? phrase[language] : phrase[language === 'zh' ? 0 : 1]);
  const entries = Object.entries(words).map(([name, entry]) => [
    name,
    typeof entry === 'function' ? (...parameters: never[]) => say(entry(...parameters)) : say(entry),
  ]);
  return { ...Object.fromEntries(entries), say } as object;
}

/** Every line of a list asks for its folder's words. */
const spoken = { zh: new WeakMap<Words, object>(), en: new WeakMap<Words, object>() };

function speak(language: Language, words: Words) {
  if (!spoken[language].has(words)) spoken[language].set(words, spokenIn(language, words));
  return spoken[language].get(words);
}

export const useWords = <W extends Words>(words: W) => speak(useLanguage(), words) as Spoken<W>;

const GROUPS = new Intl.NumberFormat('en');

/** 12,345 */
export const grouped = (count: number) => GROUPS.format(count);

/** "1 chapter", "3 chapters" */
export const plural = (count: number, noun: string) => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
