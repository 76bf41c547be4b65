import { translator } from '@/shared/words';

export const t = translator({
  settle: ['结清', 'Settle'],
  settleText: [
    '已经用别的办法补偿了读者，这笔账算作还清。',
    'You have made it up to your readers another way, so it counts as repaid.',
  ],
  settleNote: ['已在后文补偿读者', 'Made up for in later chapters'],
  settleDone: ['已结清', 'Settled'],
  extend: ['延期', 'Extend'],
  extendText: ['把期限往后挪，利息照算。', 'The due chapter moves later, and interest goes on.'],
  extendNote: ['剧情还没走到', 'The story is not there yet'],
  extendDone: ['已延期', 'Extended'],
  write_off: ['勾销', 'Write off'],
  write_offText: [
    '不再打算还这笔账。它不再计息，也不再提醒。',
    'You will not repay it. It stops growing, and you hear no more of it.',
  ],
  write_offNote: ['不再补偿', 'It will not be made up for'],
  write_offDone: ['已勾销', 'Written off'],
  amendTitle: (action: string, chapter: number) => [
    `${action}：第${chapter}章的欠账`,
    `${action}: the debt of chapter ${chapter}`,
  ],
  newDue: ['延到第几章', 'New due chapter'],
  note: ['备注', 'Note'],
  noteHint: ['记在账单上，日后也能从那里撤回。', 'It goes on the statement, where you can take it back at any time.'],
});
