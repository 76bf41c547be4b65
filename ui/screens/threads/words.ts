import { plural, translator } from '@/shared/words';
import { tierWords } from '@/features/threads/tiers';

export const t = translator({
  ...tierWords,
  add: ['添加伏笔', 'Add a thread'],
  thread: (id: string) => [`伏笔 ${id}`, `Thread ${id}`],
  removed: (id: string) => [`已删除伏笔 ${id}`, `Deleted thread ${id}`],
  emptyTitle: ['还没有伏笔', 'No threads yet'],
  emptyText: [
    '记下埋了什么、打算哪一章回收。快到期或冷落太久，备料时会提醒你。',
    'Note what you planted and where it should pay off. Prep will remind you when one is due or long neglected.',
  ],
  find: ['找内容或编号', 'Find by words or number'],
  noMatch: ['没有符合条件的伏笔', 'No thread matches'],
  filter: ['筛选', 'Filter'],
  pressing: ['要紧', 'Pressing'],
  open: ['不急', 'Can wait'],
  ended: ['已了结', 'Ended'],
  allTiers: ['所有层级', 'Every tier'],
  asked: ['备料未列出的', 'Left out of the brief'],
  selectExpired: (count: number) => [`选中 ${count} 条早已过期的`, `Select ${count} long expired`],

  select: (id: string) => [`选中 ${id}`, `Select ${id}`],
  selectAll: ['选中列出的全部', 'Select all listed'],
  selected: (count: number) => [`已选 ${count} 条`, `${count} selected`],
  unselect: ['取消选择', 'Clear the selection'],
  plan: ['安排埋下', 'Plan'],
  planText: ['到那一章，备料会提醒你埋下。', 'Prep will remind you in that chapter.'],
  retarget: ['改期', 'Retarget'],
  retargetText: ['写章号、范围，或“卷末”这样的话。', 'Give a chapter, a range, or words such as “end of the volume”.'],
  resolve: ['回收', 'Resolve'],
  resolveText: [
    '记不清是哪一章就留空，算作到上一章为止已经回收。',
    'Leave it empty if you do not recall, and they count as resolved by the previous chapter.',
  ],
  abandon: ['废弃', 'Abandon'],
  reopen: ['重开', 'Reopen'],
  acting: (action: string, count: number) => [`${action} ${count} 条伏笔`, `${action} ${plural(count, 'thread')}`],
  acted: (action: string, count: number) => [
    `已${action} ${count} 条伏笔`,
    `${action}: ${plural(count, 'thread')} changed`,
  ],
  unchanged: ['它们本来就是这样，没有改动', 'They were so already; nothing changed'],

  overdue: ['超期', 'Overdue'],
  present: ['正在写的一章', 'The chapter being written'],
  presentAt: (chapter: number) => [`本章 ${chapter}`, `Now ${chapter}`],
  openChapter: ['点一下，打开这一章', 'Click to open the chapter'],
  zoomHint: ['也可以按住 Ctrl 滚动来缩放，横向滚动来平移', 'Or scroll with Ctrl to zoom, and sideways to move'],
  firstShown: ['从哪一章看起', 'First chapter shown'],
  lastShown: ['看到哪一章', 'Last chapter shown'],
  nearby: ['看本章前后', 'Around this chapter'],
  whole: ['看全部章节', 'Every chapter'],
  plantedAt: (chapter: number) => [`第${chapter}章埋下`, `Planted in ${chapter}`],
  toPlantAt: (chapter: number) => [`拟第${chapter}章埋`, `To plant in ${chapter}`],
  advancedAt: (chapter: number) => [`第${chapter}章推进`, `Advanced in ${chapter}`],
  dueAt: (target: string) => [`回收：${target}`, `Due: ${target}`],

  alike: (count: number) => [`${count} 对像是重复`, `${plural(count, 'pair')} look alike`],
  alikeTitle: ['也许是同一条伏笔', 'Perhaps the same thread'],
  alikeText: [
    '合并后，两条的埋下和推进都算在留下的那一条上。正文不会改动。',
    'All that has happened to either goes to the one that is kept. The text is not changed.',
  ],
  noneAlike: ['没有重复的了。', 'No pair is left.'],
  news: ['读者眼下知道的', 'What readers know now'],
  newsLine: (text: string) => [`眼下：${text}`, `Now: ${text}`],
  trace: ['正文最近一次提到', 'Where the text last touched it'],

  content: ['内容', 'Thread'],
  contentPlaceholder: ['读者看到了什么，还不知道什么', 'What the reader has seen, and does not know yet'],
  plantedIn: ['铺垫章', 'Planted in'],
  target: ['计划回收', 'Pay off in'],
  targetPlaceholder: ['38、20-30 或 卷末', '38, or 20-30'],
  endedIn: ['了结章', 'Ended in'],
  urgency: ['缓急', 'Urgency'],

  planned: ['待埋', 'To plant'],
  planted: ['已埋', 'Planted'],
  advanced: ['已推进', 'Advanced'],
  resolved: ['已回收', 'Resolved'],
  abandoned: ['已废弃', 'Abandoned'],
  neglected: ['久未提及', 'Neglected'],
  remaining: (count: number) =>
    count === 0
      ? ['本章到期', 'due now']
      : count > 0
        ? [`还有 ${count} 章`, `${plural(count, 'chapter')} left`]
        : [`已过 ${-count} 章`, `${plural(-count, 'chapter')} late`],
  endedAt: (chapter: number) => [`第${chapter}章了结`, `Ended in chapter ${chapter}`],
  replayed: (status: string) => [
    `连同各章的记录来看，它现在是“${status}”。下面是伏笔表里写的。`,
    `With the chapters’ records, it now stands as “${status}”. Below is what your table says.`,
  ],
});
