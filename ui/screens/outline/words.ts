import { grouped, plural, translator } from '@/shared/words';

export const t = translator({
  plans: ['章节规划', 'Plans'],
  planCount: (count: number) => [`${grouped(count)} 份章纲`, plural(count, 'plan')],
  jump: ['找章号、标题或情节', 'Find a number or words'],
  noMatch: ['没有这样的章纲', 'No such plan'],
  addNext: ['规划下一章', 'Plan the next'],
  addFirst: ['规划第一章', 'Plan chapter 1'],
  importOutline: ['导入大纲…', 'Import an outline…'],
  emptyTitle: ['还没有章纲', 'No plans yet'],
  emptyText: [
    '每章写下核心事件、冲突和钩子，备料时就知道该带上哪些人物和伏笔。',
    'Note each chapter’s event, conflict and hook, and prep will know which characters and threads to bring.',
  ],
  titleOf: (chapter: string) => [`${chapter}的标题`, `Title of ${chapter}`],
  planOf: (chapter: string) => [`${chapter}的章纲`, `Plan of ${chapter}`],
  instructionOf: (chapter: string) => [`${chapter}的写作提示`, `Writing note of ${chapter}`],
  titlePlaceholder: ['起个标题', 'Give it a title'],
  planPlaceholder: ['这一章发生什么？核心事件、冲突、钩子……', 'What happens? The event, the conflict, the hook…'],
  instructionPlaceholder: ['动笔时要记住的事', 'What to keep in mind while writing'],
  current: ['正在写', 'Writing now'],
  open: ['去写这一章', 'Open in the editor'],
  forecast: (percent: number) => [`预估追读 ${percent}%`, `Forecast ${percent}%`],
  drifted: (from: number) => [
    `从第${from}章起，章纲和正文错开了`,
    `From chapter ${from}, plans and chapters have drifted apart`,
  ],
  driftText: (plans: number, from: number, to: number) => [
    `第${from}章的章纲更像正文的第${to}章，这样的有 ${plans} 份。`,
    `Plan ${from} reads like chapter ${to}, and ${plans} plans are off in that way.`,
  ],
  realign: (by: number) => [
    `章纲${by > 0 ? '后' : '前'}移 ${Math.abs(by)} 章`,
    `Move plans ${Math.abs(by)} ${by > 0 ? 'later' : 'earlier'}`,
  ],
  shifted: (from: number, by: number) => [
    `第${from}章起的章纲已${by > 0 ? '后' : '前'}移 ${Math.abs(by)} 章，正文没有动`,
    `Plans from chapter ${from} now start at ${from + by}; no chapter moved`,
  ],
  shiftPlans: ['整体移动章纲', 'Shift the plans'],
  shiftText: [
    '只动章纲，不动正文。撞到一起的章纲会并成一份。',
    'Only plans move. Those that meet on one chapter are joined, so none is lost.',
  ],
  shiftFrom: ['从第几章起', 'From chapter'],
  shiftCount: ['移几章', 'By how many'],
  way: ['方向', 'Direction'],
  later: ['往后移', 'Later'],
  earlier: ['往前移', 'Earlier'],
  move: ['移动', 'Shift'],
  removePlan: ['删除章纲', 'Delete the plan'],
  removed: (chapter: string) => [`已删除${chapter}的章纲`, `Deleted the plan of ${chapter}`],
});
