import { plural, type Words } from '../words';
import { common } from '../words/common';

export const words = {
  ...common,
  threads: ['伏笔', 'Threads'],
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
  all: ['全部', 'All'],
  pressing: ['要紧', 'Pressing'],
  open: ['不急', 'Can wait'],
  ended: ['已了结', 'Ended'],
  allTiers: ['所有层级', 'Every tier'],

  id: ['编号', 'No.'],
  content: ['内容', 'Thread'],
  contentPlaceholder: ['读者看到了什么，还不知道什么', 'What the reader has seen, and does not know yet'],
  tier: ['层级', 'Tier'],
  status: ['状态', 'Status'],
  plantedIn: ['铺垫章', 'Planted in'],
  touched: ['最近推进', 'Last advanced'],
  target: ['计划回收', 'Pay off in'],
  targetPlaceholder: ['38、20-30 或 卷末', '38, or 20-30'],
  endedIn: ['了结章', 'Ended in'],
  urgency: ['缓急', 'Urgency'],

  主线: ['主线', 'Main'],
  支线: ['支线', 'Side'],
  氛围: ['氛围', 'Mood'],
  planned: ['待埋', 'To plant'],
  planted: ['已埋', 'Planted'],
  advanced: ['已推进', 'Advanced'],
  resolved: ['已回收', 'Resolved'],
  abandoned: ['已废弃', 'Abandoned'],
  pending: ['待定稿', 'Not final'],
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
} satisfies Words;
