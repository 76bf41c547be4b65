import { translator } from '@/shared/words';

export const t = translator({
  passedByContract: ['破例通过', 'Passes by contract'],
});
