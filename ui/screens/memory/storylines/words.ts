import type { ChapterRange } from '@/bindings';
import { grouped, plural, t as common, translator } from '@/shared/words';

export const t = translator({
  edit: ['编辑故事线', 'Edit storylines'],
  add: ['去列故事线', 'List the storylines'],
  emptyTitle: ['还没有分故事线', 'No storylines yet'],
  emptyText: [
    '几条线轮流写的书，列出每条线有谁、在哪几章交汇。这里就会画出谁在台前、哪条线搁得太久，并找出串线的句子。',
    'If the book takes turns between lines, list who is in each and where they converge. This page then shows who holds the stage, which line has waited longest, and the sentences that leak.',
  ],
  lines: (count: number) => [`${count} 条线`, plural(count, 'line')],
  stage: ['谁在台前', 'Who holds the stage'],
  onStage: ['在台前', 'On stage'],
  guessed: ['未审，按人名推测', 'Unread, guessed from names'],
  convergence: ['交汇', 'Convergence'],
  mention: ['提到别的线', 'Names another line'],
  violation: ['串线', 'Leak'],
  yes: ['有', 'Yes'],
  each: ['各条线', 'The lines'],
  now: ['正在台前', 'On stage now'],
  offStage: (count: number) => [`搁了 ${grouped(count)} 章`, `Off stage for ${plural(count, 'chapter')}`],
  notYet: ['还没登场', 'Not on stage yet'],
  written: ['篇幅', 'Length'],
  lastSeen: ['最近写到', 'last in'],
  members: ['成员', 'Cast'],
  none: ['还没有写', 'None listed'],
  span: ([first, last]: ChapterRange) =>
    first === last ? common.pairs.chapter(first) : common.pairs.range(first, last),
  memory: ['前情', 'So far'],
  noMemory: [
    '这条线有一章审过之后，它的前情就记在这里。',
    'What has happened on this line is kept here once a chapter of it is read.',
  ],
  leaks: ['串线', 'Leaks'],
  leaksHint: [
    '交汇章之外，写到了只属于别的线的人和物。提一句不算错；让人知道了不该知道的事才是串线。',
    'Outside a convergence, these chapters name what belongs only to another line. A mention is no fault; knowing what one could not know is.',
  ],
  noLeaks: ['交汇章之外，各条线都没有写到别的线。', 'Outside their convergences, no line touches another.'],
  oneLine: ['只有一条线，不会串线。', 'With one line, nothing can leak.'],
  morePassages: (count: number) => [`还有 ${grouped(count)} 句`, `${grouped(count)} more`],
  moreLeaks: (count: number) => [`更早的 ${grouped(count)} 章`, plural(count, 'earlier chapter')],
});
