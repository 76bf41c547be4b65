import { translator } from '@/shared/words';

export const t = translator({
  title: (chapter: string) => [`请模型审读${chapter}`, `Have a model read ${chapter.toLowerCase()}`],
  description: [
    '读出钩子、兑现、事实和摘要，再与前文核对。引文在正文里找得到的才算数。',
    'Hook, payoffs, facts and summary, then a check against the earlier chapters. Only what it quotes from your text counts.',
  ],
  read: ['审读', 'Read'],
  use: ['采用', 'Use it'],
  fromFile: ['从文件读入…', 'Load a file…'],
  load: ['导入审读结果', 'Bring in a reading'],
  filed: ['审读已经收下', 'The reading is in'],
});
