import { translator } from '@/shared/words';
import { t as shared } from '../parts/words';

export const t = translator({
  ...shared.pairs,
  title: ['破例约定', 'Override contract'],
  text: (finding: string) => [
    `${finding}。这一章可以照样发，但要给读者记一笔欠账，由后面的章节来还。`,
    `${finding}. The chapter can go out as it is, with a debt to its readers that later chapters repay.`,
  ],
  rationale: ['为什么破例', 'Why make an exception'],
  owes: (amount: string) => [`欠 ${amount}`, `owes ${amount}`],
  reason: ['具体原因', 'In your words'],
  plan: ['打算怎么还', 'How you will repay it'],
  due: ['最迟在第几章还', 'Due by chapter'],
  onFinalizing: ['定稿时欠下', 'on finalizing'],
  grownBy: (chapter: number) => [`到第${chapter}章`, `by chapter ${chapter}`],
  interest: (cap: string) => [`不还就每章计息，最多涨到 ${cap}。`, `It grows with each chapter, up to ${cap}.`],
  repayNext: ['下一章就还', 'In the next chapter'],
  repayIn: (chapter: number) => [`等到第${chapter}章再还`, `If left until chapter ${chapter}`],
  passes: ['有了这份约定，本章就能通过。', 'With this contract the chapter passes.'],
  passesAnyway: ['本章已经通过，不立约也能定稿。', 'The chapter passes even without it.'],
  needsMore: (more: number) => [
    `这一份不够，还要再立 ${more} 份才能通过，已一并填好。`,
    `It takes ${more} more to pass, filled in for you.`,
  ],
  hardRemains: ['立约之后仍不能通过：底线问题只能改。', 'It still will not pass: a hard rule must be mended.'],
  tooLow: ['立约之后仍不能通过：要先改到 50 分。', 'It still will not pass: mend it up to 50 first.'],
  signFirst: ['只立第一份', 'Sign the first only'],
  keepChanges: ['保存修改', 'Save changes'],
  signedOnly: ['已立约，定稿时生效', 'Signed; it takes effect on finalizing'],
  signedAndFinalized: ['已立约并定稿', 'Signed and finalized'],
  sign: ['立约', 'Sign'],
  signOnly: ['只立约', 'Sign only'],
  signAndFinalize: ['立约并定稿', 'Sign and finalize'],
});
