import { grouped, plural, translator } from '@/shared/words';

export const t = translator({
  find: ['查找', 'Find'],
  replace: ['替换', 'Replace'],
  findAction: ['查找…', 'Find…'],
  findInChapter: ['在本章查找…', 'Find in this chapter…'],
  replaceAction: ['替换…', 'Replace…'],
  nextHit: ['下一处', 'Next hit'],
  previousHit: ['上一处', 'Previous hit'],
  mode: ['查找或替换', 'Find or replace'],
  text: ['要找的字词', 'Text to find'],
  replacement: ['替换为', 'Replace with'],
  onlyChapter: ['只在本章', 'This chapter only'],
  aliases: (names: string[]) => [`连同 ${names.join('、')}`, `Also ${names.join(', ')}`],
  results: ['查找结果', 'Results'],
  findHint: [
    '正文、设定、大纲和摘要一起找，一个字也行。输入人物的名字，别名也一并找到。',
    'Searches the chapters, settings, outline and summaries. A character’s name finds their other names too.',
  ],
  replaceHint: [
    '每一处都先给你过目，不想换的去掉勾。标题、人物卡的名字和状态、表格与摘要不会动。',
    'You see each hit first, and can untick it. Titles, cards’ names and fields, tables and summaries stay as they are.',
  ],
  none: ['没有找到', 'Nothing found'],
  leftOut: (count: number) => [`有 ${grouped(count)} 个文件没有找过`, `${plural(count, 'file')} not looked through`],
  total: (hits: number, chapters: number) => [
    `共 ${grouped(hits)} 处${chapters > 0 ? `，见于 ${grouped(chapters)} 章` : ''}`,
    plural(hits, 'hit') + (chapters > 0 ? `, in ${plural(chapters, 'chapter')}` : ''),
  ],
  thisChapter: ['本章', 'Open'],
  summary: ['摘要', 'Summary'],
  card: ['人物', 'Character'],
  setting: ['设定', 'Bible'],
  doubtful: ['拿不准', 'In doubt'],
  doubts: (count: number) => [`${grouped(count)} 处拿不准`, `${grouped(count)} in doubt`],
  withPublished: (count: number) => [
    `包括已发布的 ${grouped(count)} 章`,
    `Include ${plural(count, 'published chapter')}`,
  ],
  replaceTicked: (count: number) => [`替换 ${grouped(count)} 处`, `Replace ${grouped(count)}`],
  deleteTicked: (count: number) => [`删去 ${grouped(count)} 处`, `Delete ${grouped(count)}`],
  replaced: (count: number) => [`已替换 ${grouped(count)} 处`, `Replaced ${plural(count, 'hit')}`],
});
