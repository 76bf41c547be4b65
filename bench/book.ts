import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const scratch = process.env.BENCH_FOLDER ?? join(root, 'target/bench');
const binary = process.env.FUMAI ?? join(root, 'target/release/fumai');

export const sizes = (process.env.BENCH_CHAPTERS ?? '30,1000,3000,10000').split(',').map(Number);

/** Exit code 1 is an answer too: a chapter that did not pass. */
export function fumai(book: string, ...parameters: (string | number)[]) {
  try {
    return execFileSync(binary, ['--book', book, ...parameters.map(String)], { maxBuffer: 1 << 30, stdio: 'pipe' });
  } catch (error) {
    if ((error as { status?: number }).status !== 1) throw error;
    return (error as { stdout: Buffer }).stdout;
  }
}

const sample = join(root, 'crates/book/sample/正文');
const clauses = readdirSync(sample, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.txt'))
  .sort()
  .flatMap((path) => readFileSync(join(sample, path), 'utf8').match(/\p{Script=Han}{4,}(?=[，。])/gu) ?? []);

const people = Array.from('赵钱孙李周吴郑王冯陈褚卫蒋沈韩杨朱秦尤许').flatMap((surname) =>
  Array.from('青山远江月松竹云川岚溪林峰岩泉野舟帆桥亭').map((given) => `${surname}子${given}`),
);

/** The same choice for the same seed. */
function pick<T>(items: readonly T[], seed: number) {
  return items[(Math.imul(seed ^ (seed >>> 7), 0x9e3779b1) >>> 8) % items.length] as T;
}

/** Two of the sample's clauses, so that the words are a novel's but whole sentences seldom recur. */
const sentence = (chapter: number, place: number) =>
  `${pick(clauses, chapter * 1009 + place)}，${pick(clauses, chapter * 7919 + place * 31 + 1)}。`;
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** A lead who is in every chapter, and four others. */
const castOf = (chapter: number) => ['赵子青', ...upTo(4).map((place) => pick(people, chapter * 7 + place))];

export function prose(chapter: number, length = 3000) {
  let text = '';
  for (let place = 0; text.length < length; place += 3) {
    text += `${sentence(chapter, place)}${pick(castOf(chapter), place)}说：“${sentence(chapter, place + 1)}”\n`;
  }
  return `${text}第${chapter}夜就这样过去了。`;
}

export const manuscript = (last: number, first = 1) =>
  upTo(last)
    .slice(first - 1)
    .map((n) => `第${n}章 试章\n\n${prose(n)}\n\n`)
    .join('');

/** Every hundredth chapter has no payoff and signs a contract; four threads in five are resolved on time. */
export function reading(chapter: number) {
  const quote = sentence(chapter, 0);
  const moves = castOf(chapter).map((name) => ({
    op: 'set',
    path: `characters.${name}.位置`,
    value: `城${chapter % 200}`,
    quote,
  }));
  const keepsake = { op: 'set', path: `items.${pick(people, chapter)}的玉简.持有者`, value: castOf(chapter)[1], quote };
  const resolves = chapter > 40 && chapter % 5 === 0 && chapter % 25 !== 0;
  const threads = [{ op: 'foreshadow', path: `V${Math.ceil(chapter / 5)}`, value: 'advanced', quote }];
  if (resolves) threads.push({ op: 'foreshadow', path: `V${chapter / 5 - 8}`, value: 'resolved', quote });
  return JSON.stringify({
    hook: {
      type: pick(['危机钩', '渴望钩', '悬念钩', '选择钩'], chapter),
      strength: pick(['weak', 'medium', 'medium', 'strong'], chapter + 1),
      quote: `第${chapter}夜就这样过去了。`,
    },
    opening: pick(['动作开场', '对话开场', '冲突开场', '氛围开场'], chapter + 2),
    micropayoffs: chapter % 100 === 0 ? [] : [{ type: '信息兑现', quote }],
    storyline_id: `line${chapter % 3}`,
    summary: prose(chapter, 220),
    memory: prose(chapter + 1, 400),
    carry_forward: upTo(3).map((place) => sentence(chapter, place)),
    facts: upTo(8).map((place) => ({
      about: castOf(chapter)[place % 5],
      aspect: pick(
        ['外貌', '来历', '亲属', '数目', '往事', '往事', '物件', '规则', '秘密', '承诺'],
        chapter * 8 + place,
      ),
      text: sentence(chapter, place * 3 + 1),
      quote: sentence(chapter, place * 3),
    })),
    ops: [...moves, ...threads, ...(chapter % 10 === 0 ? [keepsake] : [])],
  });
}

const threadRow = (n: number) => `|V${n}|${sentence(n, 5)}|${5 * n - 4}|${5 * n + 40}|已埋|\n`;

const storylineRow = (n: number) =>
  `|line${n % 3}|第${n}线|赵子青、${people.slice(n * 4, n * 4 + 4).join('、')}|20-25|\n`;

function settings(size: number) {
  const threads = upTo(Math.ceil(size / 5)).map(threadRow);
  return {
    ...Object.fromEntries(
      people
        .slice(0, Math.max(20, size / 7))
        .map((name, n) => [`设定/人物/${name}.md`, `---\n身份: 修士\n---\n\n${prose(n, 200)}\n`]),
    ),
    '设定/世界观.md': upTo(40)
      .map((n) => `## 地理${n}\n\n${prose(n, 600)}\n\n`)
      .concat('## 修行\n\n境界：炼气 → 筑基 → 金丹 → 元婴\n')
      .join(''),
    '设定/伏笔.md': `|ID|内容|铺垫章|计划回收章|状态|\n|-|-|-|-|-|\n${threads.join('')}`,
    '设定/故事线.md': `|ID|名称|成员|交汇章|\n|-|-|-|-|\n${upTo(3).map(storylineRow).join('')}`,
    '大纲/章节规划.md': upTo(size + 1)
      .map((n) => `## 第${n}章 试章\n\n${castOf(n).join('、')}相遇。${sentence(n, 9)}\n\n`)
      .join(''),
  };
}

export function scratchFile(name: string, content: string) {
  mkdirSync(scratch, { recursive: true });
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

export function emptyFolder(name: string) {
  rmSync(join(scratch, name), { recursive: true, force: true });
  return join(scratch, name);
}

function generate(size: number, folder: string) {
  const book = emptyFolder('unfinished');
  fumai(book, 'new', book, '--title', '测速', '--genre', 'xianxia');
  for (const [path, text] of Object.entries(settings(size))) {
    mkdirSync(join(book, path, '..'), { recursive: true });
    writeFileSync(join(book, path), text);
  }
  fumai(book, 'import', scratchFile('manuscript.txt', manuscript(size)));
  fumai(book, 'check', 'all', '--reading', scratchFile('readings.jsonl', upTo(size).map(reading).join('\n')));
  for (let chapter = 100; chapter <= size; chapter += 100) {
    fumai(
      book,
      'override',
      chapter,
      'SOFT_MICROPAYOFF',
      '--rationale',
      'ARC_TIMING',
      '--reason',
      '铺垫',
      '--plan',
      '补上',
    );
  }
  fumai(book, 'finalize', 'all', '--as-is');
  rmSync(join(book, '.fumai'), { recursive: true });
  renameSync(book, folder);
}

const recipe = createHash('sha256')
  .update(readFileSync(import.meta.filename))
  .digest('hex')
  .slice(0, 8);

/** A fresh, indexed copy of a finalized book of 3,000-character chapters. The original is generated once. */
export function bookOf(size: number) {
  const original = join(scratch, `book-${size}-${recipe}`);
  if (!existsSync(original)) generate(size, original);
  const book = emptyFolder('book');
  cpSync(original, book, { recursive: true });
  fumai(book, 'status');
  return book;
}

/** The same, followed by drafts that have been read and wait to be finalized. */
export function bookWithDrafts(size: number, drafts: number) {
  const book = bookOf(size);
  const threads = upTo(Math.ceil((size + drafts) / 5)).slice(Math.ceil(size / 5));
  appendFileSync(join(book, '设定/伏笔.md'), threads.map(threadRow).join(''));
  fumai(book, 'import', scratchFile('manuscript.txt', manuscript(size + drafts, size + 1)));
  for (const chapter of upTo(size + drafts).slice(size)) {
    fumai(book, 'check', chapter, '--reading', scratchFile('reading.json', reading(chapter)));
  }
  return book;
}

/** Replaces all but the first `kept` characters of the chapter's file, as another editor would. */
export function rewrite(book: string, chapter: number, kept: number) {
  const name = readdirSync(join(book, '正文')).find((file) => parseInt(file) === chapter);
  const path = join(book, '正文', name ?? '');
  writeFileSync(path, `${readFileSync(path, 'utf8').slice(0, kept)}\n${prose(0, 1500)}\n`);
}
