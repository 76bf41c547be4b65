import type { ChapterRow, Review } from '@/bindings';

export const STEPS = ['prep', 'check', 'finalize'] as const;

export type StepId = (typeof STEPS)[number];

export interface ReviewProps {
  chapter: number;
  review: Review;
}

export interface StepProps extends ReviewProps {
  go: (step: StepId) => void;
}

/** A draft under half its target length is still being written, with the brief beside it. */
export function firstStep({ stage, reviewed, length }: ChapterRow, target: number): StepId {
  if (stage === 'finalized') return 'finalize';
  return stage === 'stale' || stage === 'published' || reviewed || length > target / 2 ? 'check' : 'prep';
}

/** Nobody has confirmed the chapter's reading yet. */
export const needsCard = ({ outdated, report }: Review) => !outdated && report.provisional;
