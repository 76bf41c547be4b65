import { translator } from '@/shared/words';

export const t = translator({
  notASlip: ['不算错', 'Not a fault'],
  onlyHere: ['只是这一处', 'Only this passage'],
  everywhere: (subject: string) => [`全书的“${subject}”都不再提醒`, `Never again for “${subject}”`],
  dismissed: ['不再提醒', 'Dismissed'],
});
