import type { Words } from '../../words';
import { words as shared } from '../words';

export const words = {
  ...shared,
  title: ['破例约定', 'Override contract'],
  text: (finding: string) => [
    `${finding}。这一章可以照样发，但要给读者记一笔欠账，由后面的章节来还。`,
    `${finding}. The chapter can go out as it is, with a debt to its readers that later chapters repay.`,
  ],
  rationale: ['为什么破例', 'Why make an exception'],
  owes: (label: string, amount: string) => [`${label} · 欠 ${amount}`, `${label} · owes ${amount}`],
  reason: ['具体原因', 'In your words'],
  plan: ['打算怎么还', 'How you will repay it'],
  due: ['最迟在第几章还', 'Due by chapter'],
  sign: ['立约', 'Sign'],
  signOnly: ['只立约', 'Sign only'],
  signAndFinalize: ['立约并定稿', 'Sign and finalize'],
} satisfies Words;
