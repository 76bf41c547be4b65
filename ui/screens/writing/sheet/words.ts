import { grouped, plural, translator } from '@/shared/words';

export const t = translator({
  tools: ['写作工具', 'Writing tools'],
  plan: ['本章规划', 'Plan'],
  showPlan: ['显示或收起本章规划', 'Show or hide the plan'],
  tidy: ['一键排版', 'Tidy the text'],
  tidied: (count: number) => [`已整理 ${count} 段的缩进、空行和标点`, `Tidied ${plural(count, 'paragraph')}`],
  alreadyTidy: ['已经很整齐，没有要改的', 'There is nothing to tidy'],
  locked: ['正文现在不能改动，没有排版', 'The text cannot be changed now, so it was not tidied'],
  note: ['作者有话说', 'Author’s note'],
  uncounted: ['不计字数', 'not counted'],
  layout: ['字体与版式', 'Type and layout'],
  focus: ['专注模式', 'Focus mode'],
  leaveFocus: ['退出专注模式', 'Leave focus mode'],
  typewriter: ['开关打字机滚动', 'Turn typewriter scrolling on or off'],
  plainInput: ['开关兼容输入模式', 'Turn the plain text box on or off'],
  length: (count: number) => [`本章 ${grouped(count)} 字`, plural(count, 'character')],
  selected: (count: number) => [`已选 ${grouped(count)} 字`, `${grouped(count)} selected`],
  names: ['人名', 'Names'],
});
