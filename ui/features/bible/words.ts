import { plural, translator, type Words } from '@/shared/words';

export const t = translator({
  rows: (count: number) => [`${count} 条`, plural(count, 'item')],
  main_outline: ['主线大纲', 'Main outline'],
  author: ['作者档案', 'Author'],
  words: ['禁用词', 'Banned words'],
  removeNote: ['删除这份资料', 'Delete this note'],
});

/** How to fill each kind of document. */
export const prompts = {
  main_outline: ['主角要什么，谁拦着，每一卷走到哪里？', 'What does the lead want, and where does each volume end?'],
  world: ['这个世界的规矩：地理、势力、力量体系。', 'The rules of this world: its places, factions and powers.'],
  timeline: ['按先后记下大事，免得日子对不上。', 'List events in order, so that the dates agree.'],
  style: ['视角、句子的长短、忌用的词。', 'Point of view, sentence length, words to avoid.'],
  author: ['你擅长什么，不写什么，写给谁看。', 'What you do well, what you never write, and for whom.'],
  words: [
    '一行一个词，或用顿号隔开；“顿时 → 立刻”写明改法；不算的词写在“## 例外”下面。',
    'One word to a line; “顿时 → 立刻” gives a replacement; exceptions go under “## Allowed”. The check points out each use.',
  ],
  note: ['想记什么就写什么，文字会自动保存。', 'Write anything. Your words save themselves.'],
} satisfies Words;
