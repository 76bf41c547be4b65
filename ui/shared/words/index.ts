// eslint-disable-next-line no-restricted-imports -- `memoized` is made of it
import { memo, type ReactNode } from 'react';
import type { Language, Phrase } from '@/bindings';
import { store } from '../store';

/** Chinese, then English. */
export type Pair = readonly [zh: string, en: string];

/** A folder's `words.ts` is `export const t = translator({ … })`. */
export type Words = Record<string, Pair | ((...parameters: never[]) => Pair)>;

type Translated<W> = {
  [Name in keyof W]: W[Name] extends (...parameters: infer P) => Pair ? (...parameters: P) => string : string;
};

type Translator<W> = Translated<W> & {
  /** The same words in both languages. */
  pairs: W;
  say: typeof say;
  /** For a choice whose values are also the names of their words. */
  options: <Name extends keyof W>(names: readonly Name[]) => { value: Name; label: string }[];
};

/** `App` listens to it, so a new language draws the whole window again. */
export const [useLanguage, setLanguage, language] = store<Language>('zh');

/** React's `memo`, but a new language draws the component again. */
export const memoized = <Props>(draw: (props: Props) => ReactNode) =>
  memo(function Memoized(props: Props) {
    useLanguage();
    return draw(props);
  });

/** Picks the author's language from a phrase made in Rust, or from a pair. */
const say = (phrase: Phrase | Pair) => ('zh' in phrase ? phrase[language()] : phrase[language() === 'zh' ? 0 : 1]);

/** Gives a folder's words, and the common ones, in the language of the moment. So do not read it while a module loads. */
export function translator<W extends Words>(words: W) {
  const pairs: Words = { ...common, ...words };
  const t: Record<string, unknown> = {
    pairs,
    say,
    options: (names: string[]) => names.map((value) => ({ value, label: t[value] })),
  };
  for (const [name, entry] of Object.entries(pairs)) {
    if (typeof entry === 'function') t[name] = (...parameters: never[]) => say(entry(...parameters));
    else Object.defineProperty(t, name, { get: () => say(entry) });
  }
  return t as Translator<Omit<typeof common, keyof W> & W>;
}

const GROUPS = new Intl.NumberFormat('en');

/** 12,345 */
export const grouped = (count: number) => GROUPS.format(count);

/** "1 chapter", "3 chapters" */
export const plural = (count: number, noun: string) => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const common = {
  cancel: ['取消', 'Cancel'],
  close: ['关闭', 'Close'],
  save: ['保存', 'Save'],
  done: ['完成', 'Done'],
  remove: ['删除', 'Delete'],
  undo: ['撤销', 'Undo'],
  redo: ['重做', 'Redo'],
  retry: ['重试', 'Try again'],
  more: ['更多', 'More'],
  characters: ['人物', 'Characters'],
  finalized: ['已定稿', 'Finalized'],
  published: ['已发布', 'Published'],
  world: ['世界观', 'World'],
  timeline: ['时间线', 'Timeline'],
  style: ['文风', 'Style'],
  outline: ['大纲', 'Outline'],
  back: ['返回', 'Back'],
  manuscript: ['正文', 'Manuscript'],
  threads: ['伏笔', 'Threads'],
  corrections: ['修正记录', 'Corrections'],
  storylines: ['故事线', 'Storylines'],
  lead: ['主角', 'Lead'],
  rename: ['改名', 'Rename'],
  pending: ['待定稿', 'Not final'],
  members: ['成员', 'Members'],
  tuning: ['审稿尺度', 'Standards'],
  storyline: ['故事线', 'Storyline'],
  prep: ['备料', 'Prep'],
  all: ['全部', 'All'],
  status: ['状态', 'Status'],
  check: ['审稿', 'Check'],
  finalize: ['定稿', 'Finalize'],
  chapterColumn: ['章节', 'Chapter'],
  instruction: ['写作提示', 'Writing note'],
  hook: ['钩子', 'Hook'],
  tier: ['层级', 'Tier'],
  strength: ['力度', 'Strength'],
  removed: (name: string) => [`已删除“${name}”`, `Deleted “${name}”`],
  undone: (label: string) => [`已撤销：${label}`, `Undone: ${label}`],
  redone: (label: string) => [`已重做：${label}`, `Redone: ${label}`],
  chapter: (number: number) => (number === 0 ? ['楔子', 'Prologue'] : [`第${number}章`, `Chapter ${number}`]),
  range: (first: number, last: number) => [`第${first}–${last}章`, `Chapters ${first}–${last}`],
  chapters: (count: number) => [`${grouped(count)} 章`, plural(count, 'chapter')],
  length: (count: number) => [
    count < 100_000 ? `${grouped(count)} 字` : `${(count / 10_000).toFixed(1)} 万字`,
    plural(count, 'character'),
  ],
  discard: ['放弃修改', 'Discard changes'],
  saved: ['已保存', 'Saved'],
  noNumber: (text: string) => [`看不出“${text}”是几，请写数字`, `“${text}” holds no number. Please use digits`],
  removeItem: (item: string) => [`去掉“${item}”`, `Remove “${item}”`],
  importPasted: ['粘贴文字导入…', 'Import pasted text…'],
  importFiles: ['导入文件…', 'Import files…'],
  untitled: ['未命名', 'Untitled'],
} satisfies Words;

export const t = translator({});
