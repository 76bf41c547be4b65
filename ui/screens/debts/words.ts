import { grouped, plural, translator } from '@/shared/words';
import { t as amendWords } from '@/features/debts/words';

export const t = translator({
  ...amendWords.pairs,
  debts: ['欠账', 'Debts'],
  asOf: (chapter: number) => [`算到第${chapter}章定稿为止`, `As of chapter ${chapter}, the last finalized`],
  emptyTitle: ['你不欠读者什么', 'You owe your readers nothing'],
  emptyText: [
    '有意让某一章钩子弱些、甜头少些，可以在审稿时立一份破例约定，这就欠了读者一笔。它每过一章涨一点，直到后面的章节写得格外好看，把它还上。',
    'When a chapter holds back a hook or a payoff on purpose, you can make an exception at its check, which opens a debt. It grows with each chapter, until a later one gives readers enough to repay it.',
  ],
  toWriting: ['回去写作', 'Back to writing'],
  unwritten: (chapter: number) => [`书里没有第${chapter}章`, `The book has no chapter ${chapter}`],

  owed: ['共欠读者', 'Owed to readers'],
  openCount: (count: number) => [`${grouped(count)} 笔未还`, `${plural(count, 'debt')} open`],
  allClear: ['都了结了', 'All closed'],
  overdue: ['已逾期', 'Overdue'],
  overdueCount: (count: number) => [`${grouped(count)} 笔过了期限`, `${plural(count, 'debt')} past due`],
  noneOverdue: ['没有逾期', 'Nothing is late'],
  nextDue: ['下一笔到期', 'Next due'],
  dueAt: (chapter: number) => [`第${chapter}章`, `Ch. ${chapter}`],
  dueSum: (count: number, balance: string) => [
    `${count} 笔，现欠 ${balance}`,
    `${plural(count, 'debt')}, now ${balance}`,
  ],
  noneDue: ['没有将到期的', 'Nothing coming due'],

  history: ['各章的欠账余额', 'Balance by chapter'],
  total: ['合计', 'Total'],
  clickToOpen: ['点击打开这一章', 'Click to open the chapter'],

  contracts: ['破例约定', 'Contracts'],
  filter: ['按状态筛选', 'Filter by status'],
  open: ['未还', 'Open'],
  waiting: ['待定稿', 'Not finalized'],
  closed: ['已了结', 'Closed'],
  allConstraints: ['所有项目', 'All constraints'],
  noMatch: ['没有这样的约定', 'No such contracts'],
  signed: ['立约', 'Signed'],
  constraint: ['破例的是', 'Waived'],
  plan: ['打算怎么还', 'Payback plan'],
  balance: ['余额', 'Balance'],
  due: ['期限', 'Due'],

  contract: ['约定详情', 'The contract'],
  terms: (principal: string, due: number) => [
    `本金 ${principal} · 期限第${due}章`,
    `Principal ${principal} · due at chapter ${due}`,
  ],
  remedy: (chapter: number) => [`第${chapter}章怎么还`, `In chapter ${chapter}`],
  toChapter: ['去写', 'Write it'],
  atCap: [
    '已涨到上限，不再计息。不打算还，可以勾销。',
    'It has reached its cap and grows no more. If you will not repay it, write it off.',
  ],
  notInForce: [
    '这一章定稿后才开始记账，在那之前可以修改或撤回。',
    'The debt opens when its chapter is finalized. Until then the contract can be edited or withdrawn.',
  ],
  finding: ['审稿发现', 'Finding'],
  reason: ['破例原因', 'Reason'],
  shortPlan: ['还账打算', 'Plan'],
  statement: ['账单', 'Statement'],
  revoke: ['撤回', 'Take back'],
  revoked: (label: string) => [`已撤回“${label}”`, `Took back “${label}”`],
});
