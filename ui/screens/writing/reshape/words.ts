import { translator } from '@/shared/words';

export const t = translator({
  insertBefore: ['在前面插入一章', 'Insert a chapter before'],
  insertAfter: ['在后面插入一章', 'Insert a chapter after'],
  deleteChapter: ['删除这一章', 'Delete this chapter'],
  moveChapter: ['移动这一章…', 'Move this chapter…'],
  splitChapter: ['拆分这一章…', 'Split this chapter…'],
  splitAtCursor: ['从光标处拆分这一章…', 'Split this chapter at the cursor…'],
  mergeChapter: ['与下一章合并', 'Merge with the next chapter'],
  inserted: (number: number) => [
    `已插入第${number}章，后面的章号已顺延`,
    `Inserted chapter ${number} and renumbered those after it`,
  ],
  deleted: (number: number) => [
    `已删除第${number}章，后面的章号已前移`,
    `Deleted chapter ${number} and renumbered those after it`,
  ],
  moved: (from: number, to: number) => [`原第${from}章现在是第${to}章`, `Chapter ${from} is now chapter ${to}`],
  wasSplit: (number: number) => [
    `已拆成第${number}章和第${number + 1}章`,
    `Split into chapters ${number} and ${number + 1}`,
  ],
  merged: (number: number) => [
    `已把第${number + 1}章并入第${number}章`,
    `Merged chapter ${number + 1} into chapter ${number}`,
  ],
  deleteTitle: (number: number) => [`删除第${number}章？`, `Delete chapter ${number}?`],
  deleteText: [
    '后面的章号会前移。删掉的正文留在“已删除的章节和设定”里，随时可以找回。',
    'Later chapters move up. Its text stays in “Deleted chapters and notes” until you want it back.',
  ],
  deleteAnyway: ['仍要删除', 'Delete it anyway'],
  moveTitle: (number: number) => [`移动第${number}章`, `Move chapter ${number}`],
  moveText: [
    '章纲、记录、伏笔和番外都跟着走。也可以在章节列表里直接拖动。',
    'Its plan, record, threads and extras go with it. You can also drag it in the chapter list.',
  ],
  moveTo: ['移到第几章', 'Its new number'],
  newOrder: ['移动后的顺序', 'The new order'],
  move: ['移动', 'Move'],
  moveAnyway: ['仍要移动', 'Move it anyway'],
  splitTitle: (number: number) => [`拆分第${number}章`, `Split chapter ${number}`],
  splitText: [
    '记下的事实跟着各自的原句走，钩子留在结尾。两章都要重新审稿才有评分。',
    'Each recorded fact follows its sentence, and the hook stays with the ending. Review both halves to score them.',
  ],
  cutHere: ['从这里拆开', 'Cut here'],
  earlier: ['往前一段', 'A paragraph earlier'],
  later: ['往后一段', 'A paragraph later'],
  secondTitle: ['后一章的标题', 'Title of the second half'],
  titleLater: ['以后再起也行', 'It can wait'],
  split: ['拆成两章', 'Split in two'],
  splitAnyway: ['仍要拆分', 'Split it anyway'],
});
