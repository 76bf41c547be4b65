import { translator } from '@/shared/words';

export const t = translator({
  palette: ['命令面板', 'Command palette'],
  prompt: ['要做什么？也可以输入章号、标题或人物', 'Type an action, a chapter’s number or title, or a name'],
  actions: ['操作', 'Actions'],
  chapters: ['章节', 'Chapters'],
  search: ['搜索', 'Search'],
  searchFor: (text: string) => [`在全书中查找“${text}”`, `Find “${text}” in the book`],
  keys: ['↑↓ 选择　Enter 执行　Esc 关闭', '↑↓ to choose · Enter to run · Esc to close'],
  save: ['立即保存', 'Save now'],
  previousChapter: ['上一章', 'Previous chapter'],
  nextChapter: ['下一章', 'Next chapter'],
  nextRegion: ['下一个区域', 'Next area'],
  previousRegion: ['上一个区域', 'Previous area'],
  quit: ['退出伏脉', 'Quit Fumai'],
});
