import { grouped, plural, translator } from '@/shared/words';

export const t = translator({
  offer: ['从正文里找人物', 'Find people in the text'],
  noCards: ['这本书还没有人物卡', 'The book has no character cards'],
  text: [
    '勾选要建卡的人；同一个人的几种叫法，可以并成别名。',
    'Tick those who should have a card. Other names for one person can be merged as aliases.',
  ],
  reading: ['正在通读……', 'Reading…'],
  nobody: ['没有找到反复出现的名字', 'No recurring names were found'],
  nobodyText: ['可以在“设定”里亲手建卡。', 'You can make cards by hand under Settings.'],
  presence: (mentions: number, chapters: number) => [
    `${grouped(mentions)} 次 · ${grouped(chapters)} 章`,
    `${grouped(mentions)}× in ${plural(chapters, 'chapter')}`,
  ],
  cardOf: (name: string) => [`${name}的人物卡`, `Card for ${name}`],
  ownCard: ['单独建卡', 'Own card'],
  aliasOf: (name: string) => [`${name}的别名`, `Alias of ${name}`],
  suggest: (name: string) => [`就是${name}？`, `Same as ${name}?`],
  all: ['全选', 'Tick all'],
  none: ['全不选', 'Untick all'],
  mergeAll: (count: number) => [`采纳 ${count} 条合并建议`, `Accept ${plural(count, 'suggested merge')}`],
  tagLead: ['把出场最多的标为主角', 'Tag the most present as the lead'],
  create: (count: number) => [`建 ${count} 张人物卡`, `Make ${plural(count, 'card')}`],
  created: (count: number) => [`已建 ${count} 张人物卡`, `Made ${plural(count, 'card')}`],
});
