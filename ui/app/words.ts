import { plural, translator } from '@/shared/words';

export const t = translator({
  screens: ['主导航', 'Screens'],
  toLibrary: ['回到书架', 'Back to the shelf'],
  thisChapter: ['本章', 'Chapter'],
  han: (count: string) => [`只算汉字：${count} 字`, `Han characters alone: ${count}`],
  wholeBook: ['全书', 'Book'],
  debt: ['欠账', 'Debt'],
  overdue: (count: number) => [`${count} 笔逾期`, `${count} overdue`],
  target: ['本章字数目标', 'Chapter length target'],
  problems: (count: number) => [`${count} 处文件问题`, plural(count, 'file problem')],
  saving: ['保存中', 'Saving'],
  late: ['还没存上', 'Not saved yet'],
  partial: ['有一项没存上', 'One field not saved'],
  waiting: ['还在处理，请稍候。可能有别的程序正在用这本书。', 'Still working. Another program may be using the book.'],
  failed: ['未能保存', 'Not saved'],
  unsavedTitle: ['还有文字没能保存', 'Some words are not saved'],
  unsavedText: [
    '现在退出，这些文字就丢了。可以先回去把它们复制出来。',
    'If you quit now they are lost. You can go back and copy them first.',
  ],
  goBack: ['回去看看', 'Go back'],
  quitAnyway: ['仍然退出', 'Quit anyway'],
  find: ['查找', 'Find'],
});
