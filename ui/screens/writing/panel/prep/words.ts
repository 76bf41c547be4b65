import { grouped, plural, translator } from '@/shared/words';
import { t as shared } from '../parts/words';

export const t = translator({
  ...shared.pairs,
  toCheck: ['写好了，去审稿', 'Done writing: check it'],
  copy: ['复制备料', 'Copy the brief'],
  copied: ['备料已复制', 'The brief is copied'],
  missing: (count: number) => [`还缺 ${count} 样材料`, `${plural(count, 'thing')} missing`],
  supply: ['去补', 'Add it'],
  optional: ['缺着也能写，补上了备料更周全。', 'You can write without these; they make for a fuller brief.'],
  previous: ['接上章', 'Where you left off'],
  promise: (promise: string) => [`要接住：${promise}`, `To answer: ${promise}`],
  hookKind: (kind: string) => [`${kind}钩`, `${kind} hook`],
  plan: ['本章规划', 'The plan'],
  editPlan: ['修改', 'Edit'],
  fromOutline: ['本章还没有规划，这是主线大纲里的一段。', "There is no plan yet; this is the main outline's passage."],
  event: ['核心事件', 'Event'],
  eventHint: ['谁，做了什么', 'Who does what'],
  conflict: ['冲突', 'Conflict'],
  conflictHint: ['什么挡在前面', 'What stands in the way'],
  hookHint: ['停在哪里', 'Where it stops'],
  recalled: ['前文提到', 'Said before'],
  morePassages: (count: number) => [`还有 ${count} 段`, `${count} more`],
  moreLines: (count: number) => [`还有 ${count} 行`, plural(count, 'more line')],
  otherThreads: ['其他伏笔', 'Other threads'],
  fewer: ['收起', 'Fewer'],
  unread: (chapters: string) => [`${chapters}还没有读进记忆。`, `${chapters}: not in the memory yet.`],
  unreadCount: (count: number) => [
    `前面有 ${grouped(count)} 章还没有读进记忆。`,
    `${plural(count, 'earlier chapter')} not in the memory yet.`,
  ],
  moveIn: ['去补记忆', 'Fill the memory'],
  facts: ['别写岔了', 'Keep in mind'],
  things: ['提到的物与地', 'Things and places'],
  absent: ['规划里没提到的主角', 'Leads not in the plan'],
  nextPlan: ['下一章的规划', "The next chapter's plan"],
  volumeGoal: ['本卷目标', "This volume's goal"],
  core: ['这本书的根本', "The book's core"],
  chooseCore: ['挑选哪些算根本', 'Choose what the core holds'],
  pinned: ['钉住的状态', 'Pinned'],
  cast: ['出场人物', 'Cast'],
  unfinalized: ['未定稿', 'not finalized'],
  remaining: (left: number) =>
    left === 0
      ? ['本章到期', 'due now']
      : left < 0
        ? [`超期${-left}章`, `${-left} late`]
        : [`还剩${left}章`, `${left} left`],
  plantedIn: (chapter: number) => [`第${chapter}章埋下`, `planted in ${chapter}`],
  inPlan: ['规划里提到', 'in the plan'],
  neglected: ['久未提起', 'long untouched'],
  corrections: ['别再犯', 'Mistakes to avoid'],
  recurring: ['屡犯', 'Recurring'],
  forecast: ['追读预测', 'Retention forecast'],
  base: (percent: number) => [`基准 ${percent}%`, `from a base of ${percent}%`],
  flipped: ['你改的', 'Your call'],
  dropOffs: ['五个流失点', 'Where readers drop off'],
  at: (from: number, to: number) => {
    const range = from === to ? grouped(from) : `${grouped(from)}–${grouped(to)}`;
    return [`${range} 字`, range];
  },
  reference: ['备查', 'For reference'],
  position: ['前情', 'The story so far'],
  outline: ['主线大纲', 'Main outline'],
  size: ['备料用量', 'Size of the brief'],
  tokens: (used: number, budget: number) => [
    `${grouped(used)} / ${grouped(budget)} 词元`,
    `${grouped(used)} / ${grouped(budget)} tokens`,
  ],
  overBudget: ['超出了预算。人物状态从不删减。', 'Over budget. Character state is never cut.'],
});
