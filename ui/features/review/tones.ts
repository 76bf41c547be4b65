import type { DropOffRisk, LeakRisk, ThreadClass, Verdict } from '@/bindings';
import type { Tone } from '@/shared/components';

export const VERDICT_TONES: Record<Verdict, Tone> = {
  PASS: 'good',
  PASS_WITH_WARNINGS: 'good',
  CONDITIONAL: 'warn',
  FAIL: 'accent',
};

export const THREAD_TONES: Record<ThreadClass, Tone> = {
  overdue: 'accent',
  near: 'warn',
  far: 'info',
  unscheduled: 'neutral',
  to_plant: 'good',
};

export const DROP_OFF_TONES: Record<DropOffRisk, Tone> = { low: 'good', medium: 'warn', high: 'accent' };

export const LEAK_TONES: Record<LeakRisk, Tone> = { none: 'good', low: 'warn', high: 'accent' };
