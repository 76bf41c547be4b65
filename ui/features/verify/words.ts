import { grouped, plural, translator } from '@/shared/words';

export const t = translator({
  thisChapter: ['本章', 'This chapter'],

  verify: ['核对', 'Verify'],
  title: (chapter: string) => [`${chapter}：核对前文`, `${chapter}: verify against the earlier chapters`],
  claimsText: [
    '分两步。第一步，请模型摘出本章里前文可能写过的说法。',
    'Two steps. First, a model lists what this chapter says that an earlier one may have said too.',
  ],
  verifyText: [
    '还差一步。相关的前文已经找好，请模型看看哪些对不上。现在不想做也行，以后可以接着来。',
    'One step is left. The earlier passages are gathered, and a model says which of them disagree. You can also go on later.',
  ],
  afterClaims: ['第一步已经收下', 'The first step is in'],
  takeClaims: ['下一步', 'Next step'],
  takeFindings: ['看结果', 'See the findings'],
  found: (chapter: string, count: number) =>
    count === 0
      ? [`${chapter}没有发现矛盾`, `${chapter}: no contradiction found`]
      : [`${chapter}有 ${grouped(count)} 处与前文矛盾`, `${chapter}: ${plural(count, 'contradiction')}`],
  setAside: (count: number) => [
    `。另有 ${grouped(count)} 条的引文不在书里，没有收下`,
    `. ${grouped(count)} more set aside: the book lacks what they quote`,
  ],

  contradictions: ['前后矛盾', 'Contradictions'],
  count: (count: number) => [`${grouped(count)} 处`, `${grouped(count)} open`],
  progress: (verified: number, total: number) => [
    `已核对 ${grouped(verified)} / ${grouped(total)} 章`,
    `${grouped(verified)} of ${plural(total, 'chapter')} verified`,
  ],
  verifyNext: (chapter: string) => [`核对${chapter}`, `Verify ${chapter.toLowerCase()}`],
  verifyAll: ['自动核对全书…', 'Verify the whole book unattended…'],
  tooShortTitle: ['还没有前文可以核对', 'Nothing to verify yet'],
  tooShortText: ['写到第二章，就可以核对了。', 'It takes two chapters to contradict each other.'],
  unbegunTitle: ['找出全书前后矛盾的地方', 'Find where the book contradicts itself'],
  unbegunText: [
    '改了的名字、搬了的楼层、对不上的数目。每一处都附上前后两句原文，算不算错由你定。',
    'A name that changes, an office that moves, a sum that does not add up. Each comes with both sentences, and you decide.',
  ],
  clearTitle: ['没有要处理的矛盾', 'No contradiction is open'],
  clearText: ['改掉或说过不算错的，不再列在这里。', 'What you have mended or dismissed is no longer listed.'],
  moreChapters: (count: number) => [`还有 ${grouped(count)} 章`, plural(count, 'more chapter')],
});
