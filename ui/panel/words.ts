import type { Words } from '../words';
import { common } from '../words/common';

/** The words that the steps share. */
export const words = {
  ...common,
  steps: ['本章的步骤', "This chapter's steps"],
  prep: ['备料', 'Prep'],
  check: ['审稿', 'Check'],
  finalize: ['定稿', 'Finalize'],
  startWriting: ['开始写', 'Start writing'],
  blankTitle: ['还没有正文', 'Nothing written yet'],
  blankText: ['写好这一章，再来审稿、定稿。', 'Write the chapter, then come back to check and finalize it.'],
  extraTitle: ['番外不用审稿', 'An extra needs no review'],
  extraText: [
    '它不占章号，也不进故事的记录。放手写就好。',
    "It takes no number and stays out of the story's records. Just write.",
  ],
  guess: ['猜测', 'Guess'],
  expectation: ['新期待', 'Expectation'],
  threads: ['伏笔', 'Threads'],
  planted: ['埋下', 'Planted'],
  advanced: ['推进', 'Advanced'],
  resolved: ['回收', 'Resolved'],
  abandoned: ['废弃', 'Abandoned'],
  changes: ['状态变化', 'Changes of state'],
  strike: ['划掉', 'Strike out'],
  confirm: ['采纳', 'Confirm'],
  restore: ['恢复', 'Restore'],
  dueBy: (chapter: number) => [`第${chapter}章前还`, `due by chapter ${chapter}`],
  amount: (amount: number) => [String(Number(amount.toFixed(2))), String(Number(amount.toFixed(2)))],
  outdated: ['审稿之后，正文改过了', 'The text has changed since its review'],
  outdatedHolds: [
    '审稿依据的句子都还在，可以直接沿用。',
    'Every passage it rests on is still there, so you can accept it again.',
  ],
  outdatedGone: ['审稿依据的句子有的已经不在了。', 'Some passages it rests on are gone.'],
  acceptAgain: ['沿用原来的审稿', 'Accept it again'],
  reviewAnew: ['重新审稿', 'Review anew'],
  moved: ['前文改过，本章的起点变了', 'An earlier chapter changed what this one starts from'],
  movedValue: (what: string, was: string, now: string) => [
    `${what}：${was || '无'} → ${now || '无'}`,
    `${what}: ${was || 'none'} → ${now || 'none'}`,
  ],
  rebase: ['仍然接得上，重新对齐', 'It still follows: re-base'],
} satisfies Words;
