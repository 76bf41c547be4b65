import { grouped, plural, translator } from '@/shared/words';

export const t = translator({
  title: ['关系与秘密', 'Ties and secrets'],
  bonds: ['关系图', 'Who is tied to whom'],
  secrets: ['谁知道什么', 'Who knows what'],

  noBondsTitle: ['还没有记下谁和谁的关系', 'No ties are noted yet'],
  noBondsText: [
    '模型读过的章节里，师徒、亲属、敌友都会画在这里。也可以在人物那一页补记一项“关系.某人”。',
    'Kin, masters, friends and foes from the chapters that a model has read are drawn here. You can also add a value “关系.name” on anyone’s page.',
  ],
  noneYet: ['到这一章还没有。', 'None as of this chapter.'],
  centre: ['以谁为中心', 'Around whom'],
  find: ['找人', 'Find someone'],
  tally: (people: number, bonds: number) => [
    `${grouped(people)} 人，${grouped(bonds)} 条关系`,
    `${plural(bonds, 'tie')} among ${grouped(people)} people`,
  ],
  leftOut: (count: number) => [
    `另有 ${grouped(count)} 人没有画出，换个中心就能看到。`,
    `${grouped(count)} more are not drawn. Choose another centre to see them.`,
  ],
  tiesOf: (name: string) => [`${name}的关系`, `Ties of ${name}`],

  noSecretsTitle: ['还没有记下秘密', 'No secrets are noted yet'],
  noSecretsText: [
    '每个秘密谁知道、从哪一章知道，都会列在这里，免得不知情的人说漏嘴。模型读章节时会记下，也可以在正文里选中一句话，自己记下。',
    'Each secret is listed with who knows it and since when, so that nobody speaks of what they cannot know. A model notes them as it reads, or you can from a selected sentence.',
  ],
  whose: ['看谁知道的', 'Known to'],
  everyone: ['所有秘密', 'Every secret'],
  knows: (name: string) => [`${name}知道的`, `${name} knows`],
  knowsNot: (name: string) => [`${name}还不知道的`, `${name} does not know`],
  nobody: ['没有记下知情人', 'Nobody is noted as knowing it'],
  since: (chapter: number) => [`第${chapter}章起`, `since ${chapter}`],
});
