import { grouped, plural, type Words } from '.';

export const common = {
  cancel: ['取消', 'Cancel'],
  close: ['关闭', 'Close'],
  save: ['保存', 'Save'],
  done: ['完成', 'Done'],
  remove: ['删除', 'Delete'],
  undo: ['撤销', 'Undo'],
  redo: ['重做', 'Redo'],
  retry: ['重试', 'Try again'],
  more: ['更多', 'More'],
  removed: (name: string) => [`已删除“${name}”`, `Deleted “${name}”`],
  undone: (label: string) => [`已撤销：${label}`, `Undone: ${label}`],
  redone: (label: string) => [`已重做：${label}`, `Redone: ${label}`],
  chapter: (number: number) => (number === 0 ? ['楔子', 'Prologue'] : [`第${number}章`, `Chapter ${number}`]),
  range: (first: number, last: number) => [`第${first}–${last}章`, `Chapters ${first}–${last}`],
  chapters: (count: number) => [`${grouped(count)} 章`, plural(count, 'chapter')],
  length: (count: number) => [
    count < 100_000 ? `${grouped(count)} 字` : `${(count / 10_000).toFixed(1)} 万字`,
    plural(count, 'character'),
  ],
  discard: ['放弃修改', 'Discard changes'],
  saved: ['已保存', 'Saved'],
  noNumber: (text: string) => [`看不出“${text}”是几，请写数字`, `“${text}” holds no number. Please use digits`],
  removeItem: (item: string) => [`去掉“${item}”`, `Remove “${item}”`],
  importFiles: ['导入文件…', 'Import files…'],
  untitled: ['未命名', 'Untitled'],
} satisfies Words;
