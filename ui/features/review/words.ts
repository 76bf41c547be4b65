import type { Words } from '@/shared/words';

export const words = {
  passedByContract: ['破例通过', 'Passes by contract'],
} satisfies Words;
