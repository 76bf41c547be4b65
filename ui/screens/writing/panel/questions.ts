import type { ChapterRow } from '@/bindings';
import { askAhead, knownAnswer } from '@/shared/shell/queries';
import { needsCard, type StepId } from './parts/steps';

export type Prefetch = () => Promise<void>;

/** What a step of a chapter's panel will ask, in order. */
export function stepQuestions({ number, length, stage }: ChapterRow, step: StepId): Prefetch[] {
  if (number === null || stage === 'published') return [];
  if (step === 'prep') return [() => askAhead('prep', [number])];
  if (length === 0) return [];
  const review = () => askAhead('review', [number]);
  const findings = async () => {
    await review();
    const known = knownAnswer('review', [number]);
    if (known) await askAhead(needsCard(known) ? 'reviewCard' : 'slips', [number]);
  };
  return step === 'check' ? [review, findings] : [review];
}
