import { test } from 'vitest';
import { bookOf, bookWithDrafts, prose, sizes } from './book';
import { percentile, timings } from './timings';
import { clickUntil, glance, peakMemory, scrollFrames, start, windowOn } from './window';

const table = timings('Window, ms');
const DRAFTS = 5;

test.for(sizes)('the dashboards at %i chapters', async (size) => {
  const app = await windowOn(bookOf(size));
  const starts: Awaited<ReturnType<typeof start>>[] = [];
  const dashboards = { 'Pull dashboard': '追读', 'Debt dashboard': '欠账', 'Thread board': '伏笔' };
  for (const [feature, name] of Object.entries(dashboards)) {
    if (name === '欠账' && size < 100) continue;
    // Each is the first screen opened after a start, so none of its answers is cached.
    await table.median(feature, size, 3, async () => {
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

  await time('Switch chapter', (turn) => click(line(size - turn), '.cm-content', prose(size - turn).slice(0, 20)));
  // A draft is checked as it opens, so this figure includes the switch.
  await time('Open a draft and see its check', (turn) => click(line(draft(turn)), 'aside footer'));
  await time('Prep', async (turn) => {
    await click(line(size - DRAFTS - turn), 'aside footer');
    return click('^备料$', 'aside section');
  });
  await time('Finalize', async (turn) => {
    await click(line(draft(turn)), 'aside footer');
    await click('^定稿$', 'aside footer');
    return click('^定稿本章$|照原样记录', 'aside', `第${draft(turn)}章已定稿`);
  });

  await glance();
  const frames = await scrollFrames(app);
  table.note('A frame of scrolling the chapter list', size, percentile(frames, 0.5));
  table.note('The same, 95th percentile', size, percentile(frames, 0.95));
  for (const name of ['追读', '伏笔']) await click(`^${name}$`, '[data-drawn]');
  table.note('Peak memory of the Rust process, MB', size, await peakMemory(app));
});
