import { grouped, plural, translator } from '@/shared/words';

export const t = translator({
  action: ['给人物改名…', 'Rename a character…'],
  title: ['全书改名', 'Rename everywhere'],
  description: [
    '正文、标题、设定和大纲一起改，摘要与记录随之更新，定过稿的章不必重审。一次撤销就能改回来。',
    'Changes the text, titles, settings and outline. Summaries and records follow, so no chapter needs finalizing again. One undo takes it all back.',
  ],
  old: ['原名', 'Old name'],
  new: ['新名字', 'New name'],
  people: ['人物', 'Characters'],
  pick: ['写下或点选要改名的人物，每一处都会先列在这里。', 'Type or pick a name, and each hit is listed here first.'],
  nowhere: ['正文和设定里还没写到这个名字，只改人物卡。', 'The name is not in the text yet, so only the card changes.'],
  givenName: (alias: string) => [`别名“${alias}”也一起改`, `Change the alias “${alias}” too`],
  givenNameBecomes: (alias: string) => [`“${alias}”改作`, `“${alias}” becomes`],
  leftOut: (count: number) => [
    `有 ${grouped(count)} 个文件改不到，里面还会是原名`,
    `The old name will stay in ${plural(count, 'file')}`,
  ],
  namesakes: (name: string, count: number) => [
    `书里已经有 ${grouped(count)} 处“${name}”，改后就分不开了。`,
    `The book has “${name}” ${plural(count, 'time')} already; the two will look alike.`,
  ],
  doubts: ['拿不准', 'In doubt'],
  doubtsHint: ['可能是别人或别的词，勾上才改。', 'These may be someone or something else. Tick to rename.'],
  kept: ['别的名字，不动', 'Other names, left alone'],
  hits: (count: number) => [`${grouped(count)} 处`, grouped(count)],
  published: (count: number) => [
    `连同已发布的 ${grouped(count)} 章（平台上的要自己去改）`,
    `Include ${plural(count, 'published chapter')} (readers’ copies stay as they are)`,
  ],
  rename: (count: number) => (count > 0 ? [`改 ${grouped(count)} 处`, `Rename ${grouped(count)}`] : ['改名', 'Rename']),
  renamed: (old: string, name: string) => [`已把“${old}”改名为“${name}”`, `Renamed ${old} to ${name}`],
});
