import { grouped, plural, translator } from '@/shared/words';

export const t = translator({
  needsServiceTitle: ['成批的活，需要接一个服务', 'Batch work needs a service'],
  needsServiceText: [
    '接上之后，可以按章纲连着起草几章，或让模型补读导入的旧书。一次一章的话，在写作页复制粘贴就行。',
    'With one, a model can draft planned chapters in a row or catch up on an imported book. For one chapter at a time, copy and paste at the writing desk.',
  ],
  setUp: ['去选服务', 'Choose a service'],
  needsDrafter: [
    '起草现在用的是复制粘贴，成批起草要为它选一个服务。',
    'Drafting is by paste. Choose a service for it.',
  ],
  what: ['做什么', 'What to do'],
  draft: ['连续起草', 'Draft chapters'],
  draftText: [
    '按章纲写还没有正文的章节。每写一章先审读，遇到硬伤就停下。',
    'Writes planned chapters that have no text. Each is read before the next, and a hard violation stops the run.',
  ],
  read: ['补读旧章', 'Catch up'],
  readText: [
    '一章一章地审稿：钩子、爽点、得分，连同记忆。读过的不再花钱。',
    'Reviews written chapters one by one: hooks and scores, as well as memory. Unchanged text is never paid for twice.',
  ],
  remember: ['补记忆', 'Fill the memory'],
  rememberText: [
    '记下旧章里的人物、事实、伏笔和梗概。不打分，不用逐章定稿。',
    'Reads written chapters for people, facts, threads and digests. No scores, and nothing to finalize.',
  ],
  verify: ['查前后矛盾', 'Find contradictions'],
  verifyText: [
    '拿每一章和前文核对，对不上的地方连同两处原文列出来。',
    'Checks each chapter against the earlier ones, and quotes both passages where they disagree.',
  ],
  which: ['哪些章', 'Which chapters'],
  draftAll: ['有章纲、没正文的全部', 'All unwritten'],
  readAll: ['没读过的全部', 'All unread'],
  rememberAll: ['没记下的全部', 'All not in the memory'],
  verifyAll: ['没核对的全部', 'All unverified'],
  some: ['指定范围', 'A range'],
  first: ['从第几章', 'From chapter'],
  last: ['到第几章', 'To chapter'],
  badRange: ['填上起止章号，小的在前。', 'Give the first chapter and the last, in that order.'],
  length: ['每章字数', 'Length of each'],
  usualLength: ['按本书的目标', 'As usual'],
  estimate: ['预计', 'Estimate'],
  chapters: ['章数', 'Chapters'],
  about: (figure: string) => [`约 ${figure}`, `≈ ${figure}`],
  skipped: (count: number) => [`跳过已完成的 ${grouped(count)} 章`, `Skips ${plural(count, 'chapter')} already done`],
  draftNothing: ['这里没有“有章纲、没正文”的章节。先去大纲里写几章章纲。', 'No chapter here has a plan and no text.'],
  readNothing: ['这些章节都读过了。', 'These chapters have all been read.'],
  rememberNothing: ['这些章节都在记忆里了。', 'These chapters are all in the memory.'],
  verifyNothing: ['这些章节都核对过了。', 'These chapters have all been verified.'],
  onlyDigests: (count: number) => [
    `这些章节都在记忆里了，还有 ${grouped(count)} 段梗概要写。`,
    `These chapters are all in the memory, with ${plural(count, 'digest')} left to write.`,
  ],
  tokenCap: ['最多用多少 token', 'Cap in tokens'],
  moneyCap: (currency: string) => [`最多花多少（${currency}）`, `Cap in ${currency}`],
  sumCap: ['最多花多少', 'Cap in money'],
  usualCap: [
    '上限已按预计填好，留了余地，可以改。用到上限就会停下。',
    'The cap leaves room above the estimate, and you can change it. The run stops there.',
  ],
  reasoning: ['其中思考', 'Of it, reasoning'],
  noCap: ['不设上限', 'No cap'],
  sends: (names: string) => [
    `点开始后，这些章节和相关设定才会发给“${names}”。`,
    `Once you start, these chapters and their notes are sent to ${names}.`,
  ],
  start: ['开始', 'Start'],

  progress: (done: number, total: number) => [
    `已完成 ${grouped(done)} / ${grouped(total)} 章`,
    `${grouped(done)} of ${plural(total, 'chapter')} done`,
  ],
  carryOn: [
    '可以先去别处写作，它会接着做。中止后，已完成的都留着。',
    'You can write meanwhile. If you stop it, what is done is kept.',
  ],
  again: (doing: string) => [
    `上一次的回复用不上，再问一次：${doing}`,
    `The last reply was of no use, so it was asked again. ${doing}`,
  ],
  stop: ['中止', 'Stop'],

  draftDone: (count: number) => [
    `起草了 ${grouped(count)} 章，请过目`,
    `${plural(count, 'chapter')} drafted for your review`,
  ],
  readDone: (count: number) => [
    `读完了 ${grouped(count)} 章，请过目`,
    `${plural(count, 'chapter')} read for your review`,
  ],
  rememberDone: (count: number) =>
    count === 0
      ? ['梗概写好了', 'The digests are written']
      : [`${grouped(count)} 章记进了记忆`, `${plural(count, 'chapter')} taken into the memory`],
  verifyDone: (count: number) => [`核对了 ${grouped(count)} 章`, `${plural(count, 'chapter')} verified`],
  toMemory: ['去看记忆', 'See the memory'],
  toContradictions: ['去看前后矛盾', 'See the contradictions'],
  ended: (passedOver: number) =>
    passedOver === 0
      ? ['这一批做完了', 'The run has finished']
      : [
          `这一批做完了，跳过 ${grouped(passedOver)} 章`,
          `The run has finished, with ${grouped(passedOver)} passed over`,
        ],
  stopped: (cause: string) => [`这一批停下了：${cause}`, `The run has stopped: ${cause}`],
  look: ['去看看', 'Take a look'],
  interrupted: ['上次没做完，伏脉就关闭了', 'Fumai closed before this was done'],
  interruptedText: ['可以接着做，已完成的不会再花钱。', 'You can resume. What is done is not paid for again.'],
  resume: ['接着做', 'Resume'],
  capCounts: ['上限按整批计，已用的也算在内。', 'A cap covers the whole run, with what is already spent.'],
  capRaised: [
    '上限已经调高到够做完余下的章节，可以改。已用的也算在内。',
    'The cap has been raised far enough for the rest, and you can change it. It counts what is already spent.',
  ],
  passedOverCount: (count: number) => [`跳过了 ${grouped(count)} 章`, `${plural(count, 'chapter')} passed over`],
  passedOverText: ['改过内容或换了模型，才会再发', 'Not sent again until the chapter or the model changes'],
  retryPassedOver: ['再试跳过的章', 'Try those again'],
  draftingByPaste: ['复制粘贴起草', 'Draft by paste'],
  readingByPaste: ['复制粘贴审读', 'Read by paste'],
  rememberingByPaste: ['复制粘贴补记忆', 'Remember by paste'],
  verifyingByPaste: ['复制粘贴核对', 'Verify by paste'],
  dismiss: ['另起一批', 'New run'],
  finalize: (count: number) => [`定稿通过的 ${grouped(count)} 章`, `Finalize the ${grouped(count)} that pass`],
  finalizedCount: (count: number) => [`已定稿 ${grouped(count)} 章`, `Finalized ${plural(count, 'chapter')}`],
  verdict: ['结论', 'Verdict'],
  characters: ['字数', 'Length'],
  score: ['得分', 'Score'],
  issues: (count: number) => [`${count} 处疑似吃书`, plural(count, 'continuity finding')],
  waiting: ['还没轮到', 'Waiting'],
  passed_over: ['跳过了', 'Passed over'],
  candidate: ['有候选稿待定', 'A candidate waits'],
  drafted: ['已起草，未审读', 'Drafted, unread'],
  wasRead: ['已审读', 'Read'],
  remembered: ['已记下', 'Remembered'],
  verified: ['已核对', 'Verified'],
});
