import { grouped, plural, translator } from '@/shared/words';

export const t = translator({
  title: ['梗概与根本', 'Digests and core'],
  digests: ['梗概', 'Digests'],
  core: ['这本书的根本', 'The book’s core'],

  noDigestsTitle: ['还没有梗概', 'No digests yet'],
  noDigestsText: [
    '写满十章就有第一段，往上还有每卷的和全书的。补记忆时模型会写好，你也可以自己写。写得再长，备料也靠它们记得前情。',
    'Every ten chapters have one, and so do each volume and the book. A model writes them as it fills the memory, or you can. They keep the story so far in the brief, however long it grows.',
  ],
  bookTo: (last: number) => [`全书到第${last}章`, `The book to chapter ${last}`],
  volume: (chapters: string) => [`整卷 · ${chapters}`, `Volume · ${chapters}`],
  arcs: (count: number) => [`分 ${count} 段细看`, `In ${plural(count, 'part')}`],
  writeDue: ['请模型补写', 'Have a model write them'],
  due: (count: number) => [`${grouped(count)} 段待写`, `${grouped(count)} to write`],
  unwritten: ['还没写。', 'Not written yet.'],
  stale: ['内容有变，待重写', 'Out of date'],
  yours: ['你写的', 'Yours'],
  write: ['自己写', 'Write it'],
  edit: ['修改', 'Edit'],
  digestOf: (part: string) => [`${part}的梗概`, `Digest: ${part}`],
  digestText: [
    '你写的不会被模型改掉。清空后保存，就重新交给模型写。',
    'A model never rewrites your words. Save it empty to hand it back to the model.',
  ],
  digest: ['梗概', 'Digest'],

  coreText: [
    '每次起草都会带上这几段，免得越写越偏：故事的前提、卖点、金手指、境界和不能破的规矩。',
    'Every draft is written against these: the premise, the selling points, the lead’s edge, the ladder and the rules that must hold.',
  ],
  noCoreTitle: ['还没有可选的设定', 'No settings to choose from yet'],
  noCoreText: [
    '在设定或主线大纲里用小标题分段，就能在这里挑出每次起草都要带上的几段。',
    'Give the settings or the main outline some headings, and choose here which sections every draft is written against.',
  ],
  toSettings: ['去写设定', 'Write the settings'],
  chosen: ['每次起草都带上', 'In every draft'],
  noneChosen: [
    '还没有选。勾选设定里的一段，它就会列在这里。',
    'None yet. Tick a section of the settings, and it is listed here.',
  ],
  choose: ['从设定里挑', 'Choose from the settings'],

  noTimesTitle: ['还没有时间线', 'No timeline yet'],
  noTimesText: [
    '模型读过的章节，会在这里排出故事里的时间，和每个约定的期限。也可以在正文里选中一句话，自己记下。',
    'Chapters that a model has read are laid out here in story time, with each promise and its deadline. You can also select a sentence and note one yourself.',
  ],
  times: ['故事里的时间', 'Story time'],
  latestFirst: ['最近的在前', 'The latest first'],
  find: ['找时间或约定', 'Find a time or a promise'],
  noMatch: ['没有对得上的', 'Nothing matches'],
  earlier: (count: number) => [`更早的 ${grouped(count)} 章`, plural(count, 'earlier chapter')],
  open: ['还没兑现的约定', 'Promises still open'],
  noneOpen: ['没有悬着的约定。', 'No promise is open.'],
});
