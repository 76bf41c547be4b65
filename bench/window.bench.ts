import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { test } from 'vitest';
import { bookOf, bookWithDrafts, prose, rewrite, sizes } from './book';
import { percentile, timings } from './timings';
import {
  clickUntil,
  type Deed,
  glance,
  type Job,
  memoryOf,
  scrollFrames,
  scrollToChapter,
  start,
  timeJob,
  timeSaveDuring,
  timeUntil,
  windowOn,
} from './window';

const table = timings('Window, ms');
const DRAFTS = 5;
const STARTS = 3;
const BRIEF = 'aside section';
/** The score, with no continuity findings still to come. */
const REPORT = 'aside:not(:has([aria-busy=true])) circle[pathLength]';

const recalls = (size: number): Record<string, Job> => ({
  'Recall: a question': { name: 'recall', inputs: { text: '赵子青欠了管家多少租', before: null, limit: 12 } },
  'Recall: a sentence': { name: 'recall', inputs: { text: prose(size).slice(0, 40), before: size, limit: 8 } },
  'Recall: a plan': { name: 'plan_recall', inputs: { chapter: size + 1 } },
});

test.for(sizes)('the dashboards at %i chapters', async (size) => {
  const app = await windowOn(bookOf(size));
  const starts: Awaited<ReturnType<typeof start>>[] = [];
  const dashboards = { 'Pull dashboard': '追读', 'Debt dashboard': '欠账', 'Thread board': '伏笔' };
  for (const [feature, name] of Object.entries(dashboards)) {
    if (name === '欠账' && size < 100) continue;
    // Each is the first screen opened after a start, so none of its answers is cached.
    await table.median(feature, size, STARTS, async () => {
      starts.push(await start(app));
      return clickUntil(app, `^${name}$`, '[data-drawn]');
    });
  }
  const note = (feature: string, figures: number[]) => table.note(feature, size, percentile(figures, 0.5));
  note(
    'Editable, after the page starts to load',
    starts.map(({ editable }) => editable),
  );
  note(
    'Editable, after first paint',
    starts.map(({ editable, painted }) => editable - painted),
  );
});

test.for(sizes)('a day’s work at %i chapters', async (size) => {
  // One more than is timed, since the window opens on the last.
  const app = await windowOn(bookWithDrafts(size, DRAFTS + 1));
  await start(app);
  const click = async (name: string, selector: string, words?: string) => {
    await glance();
    return clickUntil(app, name, selector, words);
  };
  const time = (feature: string, run: (turn: number) => Promise<number>) => table.median(feature, size, DRAFTS, run);
  const line = (chapter: number) => `^${chapter}试章`;
  const draft = (turn: number) => size + 1 + turn;
  const seeText = (chapter: number) => click(line(chapter), '.cm-content', prose(chapter).slice(0, 20));
  const seeSeal = (chapter: number) => click(line(chapter), 'aside', `第${chapter}章已定稿`);

  // While the author glances, the window reads ahead: the two neighbouring chapters, and this one's other steps.
  await seeSeal(size);
  await time('Turn to a neighbouring chapter', (turn) => seeSeal(size - 1 - turn));
  await time('Prep', async (turn) => {
    await seeSeal(size - DRAFTS + 1 + turn);
    return click('^备料$', BRIEF);
  });
  await time('Open the next draft and see its check', (turn) => click(line(draft(turn)), REPORT));
  await time('Check', async (turn) => {
    await seeSeal(size - turn);
    return click('^审稿$', REPORT);
  });
  await time('Finalize', async (turn) => {
    await click(line(draft(turn)), REPORT);
    await click('^定稿$', 'aside footer');
    return click('^定稿本章$|照原样记录', 'aside', `第${draft(turn)}章已定稿`);
  });

  // Nothing is read ahead for these. The clicks have no press before them, which would give the book a start.
  let jumps = 0;
  const jump = async (see: typeof seeText) => {
    // A small book runs out of chapters that were never visited.
    const chapter = 2 + ((++jumps * Math.max(7, Math.floor(size / 25))) % (size - 2));
    await scrollToChapter(app, chapter);
    return see(chapter);
  };
  await time('Jump to a far chapter: its text', () => jump(seeText));
  await time('Jump to a far chapter: its panel too', () => jump(seeSeal));
  await time('Prep, at once after a jump', async () => {
    await jump(seeSeal);
    return clickUntil(app, '^备料$', BRIEF);
  });
  await time('Check, at once after a jump', async () => {
    await jump(seeSeal);
    return clickUntil(app, '^审稿$', REPORT);
  });

  await scrollToChapter(app, size);
  const frames = await scrollFrames(app);
  table.note('A frame of scrolling the chapter list', size, percentile(frames, 0.5));
  table.note('The same, 95th percentile', size, percentile(frames, 0.95));
  for (const name of ['追读', '伏笔']) await click(`^${name}$`, '[data-drawn]');
  const { peak, own } = await memoryOf(app);
  table.note('Peak memory of the Rust process, MB', size, peak);
  table.note('Held at the end, without mapped files such as libraries, MB', size, own);
});

test.for(sizes)('the other screens at %i chapters', async (size) => {
  const book = bookOf(size);
  // Later chapters rely on its first sentence, so there is a retcon list.
  rewrite(book, 21, '第21章 试章'.length);
  const app = await windowOn(book);
  const figures = new Map<string, number[]>();
  const time = async (feature: string, deed: Deed, selector: string, words?: string) => {
    await glance();
    figures.set(feature, [...(figures.get(feature) ?? []), await timeUntil(app, deed, selector, words)]);
  };

  // Each is opened once after a start, so none of its answers is cached.
  for (let turn = 0; turn < STARTS; turn++) {
    await start(app);
    await app.write('又写了一句。');
    await app.see('已保存');
    await time('A chapter’s history', { click: '^历史版本$' }, '[role=dialog] ins');
    await app.browser.keys('Escape');

    await time('Open the search', { click: '^查找$' }, '[role=search]');
    // Every chapter has hits for each key.
    let sought = '';
    for (const type of '赵子青说') {
      const feature = sought ? 'Search: each further key' : 'Search: the first key after a start';
      sought += type;
      await time(feature, { field: '要找的字词', type }, '[role=search] mark', `^${sought}$`);
    }
    // A question waits for the typing to rest, so the answer is timed by itself.
    for (const [feature, job] of Object.entries(recalls(size)))
      figures.set(feature, [...(figures.get(feature) ?? []), await timeJob(app, job)]);
    await app.browser.keys('Escape');

    await app.see('吃书', 'main + footer');
    await time('The retcon list', { click: '^吃书' }, '[aria-label=吃书清单] footer');
    await app.click('关闭', '[aria-label=吃书清单]');

    await time('Outline', { click: '^大纲$' }, '[aria-label=章节规划] li');
    await time('Bible', { click: '^设定$' }, 'main:has(> section :is(.cm-content, input)) > nav', '赵子青');
    await time('Memory', { click: '^记忆$' }, 'section[aria-label=总览]');
    await time('Storylines', { click: '^故事线$' }, 'section[aria-label=故事线]', '各条线');
    await time('The timeline', { click: '^时间线$' }, 'section[aria-label=故事里的时间]');
    await time('The lead’s page', { click: '^赵子青' }, '[aria-label=看到第几章]');
    for (const chapter of [size - 1, size - 2])
      await time('A step of its slider', { click: '^上一次变化$' }, `[aria-valuenow="${chapter}"]`);
    await time('Preview renaming the lead', { click: '^改名$' }, '[role=dialog] [role=treeitem]');
  }
  for (const [feature, each] of figures) table.note(feature, size, percentile(each, 0.5));
});

test.for(sizes)('a save during long work at %i chapters', async (size) => {
  const book = bookOf(size);
  const name = readdirSync(join(book, '正文')).find((file) => parseInt(file) === size);
  const file = join(book, '正文', name ?? '');
  const app = await windowOn(book);
  await start(app);
  const jobs: Record<string, Job> = {
    '`doctor`': { name: 'doctor', inputs: {} },
    'a backup': { name: 'back_up', inputs: {} },
    'a rename’s preview': {
      name: 'preview_rename',
      inputs: { request: { old: '赵子青', new: '赵子白', given_name: null, unfolded: [] } },
    },
  };
  let saves = 0;
  // A backup of a book that has not changed does nothing. The pause lets the window ask again for what it shows.
  const change = async () => {
    await app.write('又写了一句。');
    await pause(3000);
  };
  for (const [work, job] of Object.entries(jobs)) {
    await change();
    const alone = await timeJob(app, job);
    const figures = [];
    // At several moments of the job, since it may hold the book for only a part of its time.
    for (const share of [0.05, 0.25, 0.45, 0.65, 0.85]) {
      await change();
      const figure = await timeSaveDuring(app, job, alone * share, file, `第${++saves}次存稿。`);
      if (figure !== null) figures.push(figure);
    }
    table.note(`Running ${work} alone`, size, alone);
    table.note(`A save lands during ${work}, the slowest`, size, percentile(figures, 1));
    table.note(`Saves, of five, that were made while ${work} ran`, size, figures.length);
  }
});
