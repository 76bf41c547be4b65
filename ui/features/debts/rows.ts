import type { ContractStatus, DebtKey, DebtRow } from '@/bindings';
import type { Tone } from '@/shared/components';

export const keyOf = ({ chapter, contract }: DebtRow): DebtKey => ({ chapter, constraint: contract.constraint_type });

export const idOf = ({ chapter, contract }: DebtRow) => `${chapter} ${contract.constraint_type}`;

const twoPlaces = new Intl.NumberFormat('en', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  useGrouping: false,
});

/** A debt that is still open never shows as 0. */
export const amount = (value: number) => twoPlaces.format(value > 0 ? Math.max(value, 0.01) : 0);

const TONES: Record<ContractStatus, Tone> = {
  overdue: 'accent',
  pending: 'warn',
  fulfilled: 'good',
  lapsed: 'good',
  cancelled: 'neutral',
};

export const toneOf = ({ status }: DebtRow) => (status ? TONES[status] : 'info');

export const GROUPS = {
  all: () => true,
  open: ({ balance }: DebtRow) => balance > 0,
  overdue: ({ status }: DebtRow) => status === 'overdue',
  waiting: ({ status }: DebtRow) => status === null,
  closed: ({ status, balance }: DebtRow) => status !== null && balance === 0,
};

export type DebtGroup = keyof typeof GROUPS;
