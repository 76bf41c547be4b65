import { expect, test } from 'vitest';
import type { App } from '../tests/window/harness/app';
import { bookOf, fumai, prose, reading, scratchFile, sizes } from './book';
import { percentile, timings } from './timings';
import { glance, start, windowOn } from './window';

const table = timings('A keystroke in 20,000 characters, ms');
const KEYS = 400;
const PACE_MS = 80;

/**
 * Types one character at a time, as an input method commits it, and gives three times for each.
 * `edit` is the insertion with all its listeners, before anything is painted.
 * `work` adds the next frame from its first callback to the end of its painting.
 * `felt` adds the time that the key was kept waiting by other work in the page, such as the answer to a save.
 * None has the idle wait for the next frame, the input method's own time or the display's.
 */
function typeOn(app: App, text: string) {
  return app.browser.execute(
    async (text, pace) => {
      // One channel for all keys: with each message WebKit polls every open port, through another process.
      const { port1, port2 } = new MessageChannel();
      const nextTask = () =>
        new Promise((arrived) => {
          port1.onmessage = arrived;
          port2.postMessage(null);
        });
      const keys = [];
      for (const character of text) {
        const due = performance.now() + pace;
        await new Promise((resolve) => setTimeout(resolve, pace));
        const frame = new Promise<number>((resolve) => requestAnimationFrame(() => resolve(performance.now())));
        const pressed = performance.now();
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else inserts text as an input method does
        document.execCommand('insertText', false, character);
        // The editor reads the page in a microtask, and React answers in another.
        for (let turn = 0; turn < 4; turn++) await Promise.resolve();
        const edit = performance.now() - pressed;
        const frameStart = await frame;
        await nextTask();
        const work = edit + performance.now() - frameStart;
        const marks = document.querySelectorAll('.cm-mark').length;
        keys.push({ edit, work, felt: work + Math.max(0, pressed - due), marks });
      }
      port1.close();
      port2.close();
      return keys;
    },
    text,
    PACE_MS,
  );
}

test.for(sizes)('typing at %i chapters', async (size) => {
  const [book, chapter] = [bookOf(size), size + 1];
  const quote = (place: number) => `第${place}回合他赢了。`;
  const paragraphs = prose(chapter, 20_000)
    .split('\n')
    .map((line, place) => quote(place) + line);
  const micropayoffs = paragraphs.flatMap((_, place) =>
    place % 20 === 1 ? [{ type: '信息兑现', quote: quote(place) }] : [],
  );
  const findings = JSON.stringify({ ...(JSON.parse(reading(chapter)) as object), micropayoffs });
  fumai(book, 'import', scratchFile('long.txt', `第${chapter}章 试章\n\n${paragraphs.join('\n')}`));
  fumai(book, 'check', chapter, '--reading', scratchFile('reading.json', findings));
  const app = await windowOn(book);
  await start(app);
  await app.click('审稿');
  await app.browser.$('.cm-mark').waitForExist();
  await app.write('');
  await app.browser.keys(['Control', 'Home']);
  await glance();

  // At the start, so that each key moves all the marks and nearly all the text.
  const text = prose(chapter + 1, KEYS).replaceAll('\n', '');
  const keys = [];
  for (let from = 0; from < KEYS; from += 100) keys.push(...(await typeOn(app, text.slice(from, from + 100))));
  expect(await app.text('.cm-content')).toContain(text.slice(0, KEYS));
  expect(Math.min(...keys.map(({ marks }) => marks))).toBeGreaterThan(0);

  const [work, felt] = [keys.map(({ work }) => work), keys.map(({ felt }) => felt)];
  const edit = keys.map(({ edit }) => edit);
  table.note('The edit alone, 99th percentile', size, percentile(edit, 0.99));
  table.note('With its frame, median', size, percentile(work, 0.5));
  table.note('With its frame, 99th percentile', size, percentile(work, 0.99));
  table.note('The same, with the wait behind other work', size, percentile(felt, 0.99));
});
