import { translator } from '@/shared/words';

export const t = translator({
  action: ['看光标处的名字', 'Show the name at the cursor'],
  noName: ['光标处没有认得的人物、物品、地点或势力', 'No known character, item, place or faction is at the cursor'],
  asOf: (chapter: number) => [`截至第${chapter}章末`, `At the end of chapter ${chapter}`],
  here: ['本章', 'Here'],
  moreFields: (count: number) => [`还有 ${count} 项`, `${count} more`],
  open: ['打开记忆页', 'Open the page'],
});
