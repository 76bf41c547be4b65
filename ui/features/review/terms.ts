import type { DropOffRisk, LeakRisk, ReviewTerms, ThreadClass, Verdict } from '@/bindings';
import type { Tone } from '@/shared/components';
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

const VERDICT_TONES: Record<Verdict, Tone> = {
  PASS: 'good',
  PASS_WITH_WARNINGS: 'good',
  CONDITIONAL: 'warn',
  FAIL: 'accent',
};

export const shownVerdict = (verdict: Verdict, pass: boolean): { tone: Tone; label: string } =>
  verdict === 'CONDITIONAL' && pass
    ? { tone: 'good', label: t.say({ zh: '破例通过', en: 'Passed by contract' }) }
    : { tone: VERDICT_TONES[verdict], label: label('verdict', verdict) };

export const THREAD_TONES: Record<ThreadClass, Tone> = {
  overdue: 'accent',
  near: 'warn',
  far: 'info',
  unscheduled: 'neutral',
  to_plant: 'good',
};

export const DROP_OFF_TONES: Record<DropOffRisk, Tone> = { low: 'good', medium: 'warn', high: 'accent' };

export const LEAK_TONES: Record<LeakRisk, Tone> = { none: 'good', low: 'warn', high: 'accent' };
