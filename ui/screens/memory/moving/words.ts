import type { ChapterRange } from '@/bindings';
import { t as common, grouped, plural, translator } from '@/shared/words';

export const t = translator({
  moveIn: ['补记忆', 'Fill the memory'],
  goOn: ['接着补', 'Go on'],
  begin: ['开始补记忆', 'Fill the memory'],
  inviteTitle: (count: number) => [
    `让伏脉记住已写的 ${grouped(count)} 章`,
    `Have Fumai remember your ${plural(count, 'chapter')}`,
  ],
  inviteText: [
    '请一个模型把旧章读一遍，人物、事实、秘密、约定和伏笔就都有了，每一条都带着原文。复制粘贴就行，一次十章，不用逐章定稿。',
    'A model reads them once, and you have the people, facts, secrets, promises and threads, each with its sentence. Copy and paste will do, ten chapters at a time, with nothing to finalize.',
  ],
  soFar: (remembered: number, total: number) => [
    `已记下 ${grouped(remembered)} / ${grouped(total)} 章`,
    `${grouped(remembered)} of ${plural(total, 'chapter')} remembered`,
  ],
  unread: (chapters: string) => [`还没读：${chapters}`, `Not read yet: ${chapters}`],
  description: [
    '请模型读已写的章节，记下人物、事实和伏笔。正文不会改动；随时可以关掉，下次接着来。',
    'A model reads what you have written, for its people, facts and threads. The text is not changed, and you can stop at any time and go on later.',
  ],
  order: ['先读哪里', 'Where to begin'],
  fromStart: ['从头读起', 'From the start'],
  latestFirst: (count: number) => [`先读最近 ${count} 章`, `The latest ${count} first`],
  size: ['每次几章', 'Chapters at a time'],
  sizeHint: ['模型总写不完，就少读几章。', 'Take fewer if the model keeps stopping short.'],
  copyChapters: (chapters: string) => [
    `复制${chapters}的提示词，发给你常用的模型`,
    `Copy the prompt for ${chapters.toLowerCase()}, and give it to any model`,
  ],
  copyDigests: (count: number) => [
    `复制写 ${count} 段梗概的提示词，发给你常用的模型`,
    `Copy the prompt for ${plural(count, 'digest')}, and give it to any model`,
  ],
  preparing: ['正在准备提示词…', 'Preparing the prompt…'],
  restOfPrompt: (count: number) => [
    `……后面还有 ${grouped(count)} 字，复制时都在。`,
    `… and ${plural(count, 'more character')}, all of which are copied.`,
  ],
  take: ['记下', 'Remember it'],
  byService: ['交给模型服务，一次读完…', 'Have a service read it all…'],
  kept: (chapters: string, facts: number) => [
    `记下了${chapters}，${grouped(facts)} 条事实`,
    `${chapters} remembered, with ${plural(facts, 'fact')}`,
  ],
  keptDigests: (count: number) => [`写好了 ${count} 段梗概`, `${plural(count, 'digest')} written`],
  newCharacters: (names: string[]) => [`新人物：${names.join('、')}`, `New people: ${names.join(', ')}`],
  newThreads: (count: number) => [`新伏笔 ${count} 条`, plural(count, 'new thread')],
  setAside: (count: number) => [
    `${count} 条在正文里找不到原句，没有记`,
    `${count} left out, since their sentences are not in the text`,
  ],
  passedOver: (chapters: string) => [
    `${chapters}的引文多数不在正文里，没有记下，下面的提示词会再问一遍。`,
    `${chapters}: most quotations are not in the text, so nothing was kept. The prompt below asks again.`,
  ],
  cutOff: (chapters: string) => [
    `回复没写完，缺${chapters}。下面的提示词会接着问。`,
    `The reply stopped short of ${chapters.toLowerCase()}. The prompt below asks for the rest.`,
  ],
  allDone: ['已写的章节都在记忆里了', 'All that you have written is in the memory'],
  allDoneText: [
    '往后写新章，备料会带上相关的前情，审稿会拿它们来核对。',
    'From now on the brief brings up what bears on a chapter, and a check can hold the chapter against it.',
  ],
  listed: (parts: string[], isWhole: boolean) => [
    parts.join('、') + (isWhole ? '' : '等'),
    parts.join(', ') + (isWhole ? '' : ' and more'),
  ],
});

const MOST_RANGES = 3;

export function rangesLabel(ranges: ChapterRange[]) {
  const label = ([first, last]: ChapterRange) => (first === last ? common.chapter(first) : common.range(first, last));
  return t.listed(ranges.slice(0, MOST_RANGES).map(label), ranges.length <= MOST_RANGES);
}
