import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { launch } from '../tests/window/harness';
import type { App } from '../tests/window/harness/app';
import { until } from '../tests/window/harness/until';

// What the app chooses for itself when no driver runs it: see src-tauri/src/rendering.rs.
if (!existsSync('/dev/dri')) process.env.WEBKIT_DISABLE_COMPOSITING_MODE ??= '1';

/** An author's glance at the screen before the next click. */
export const glance = () => pause(400);

/** The window, set to open this book at its next start. */
export async function windowOn(book: string) {
  const app = await launch();
  const folder = join(app.desktop.home, 'config/fumai');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'library.json'), JSON.stringify({ preferences: { theme: 'light', last_book: book } }));
  return app;
}

/**
 * Starts the window afresh, and says when it first painted and when the chapter could be edited.
 * It then waits for the writing screen's panel, and for the pause in which the window readies the chart library.
 * No dashboard's data has been asked for by then.
 */
export async function start(app: App) {
  await app.restart();
  await app.browser.$('.cm-content').waitForExist();
  await app.browser.$('aside footer').waitForExist();
  await pause(1500);
  return app.browser.execute(() => {
    const at = (name: string) => performance.getEntriesByName(name)[0]?.startTime ?? NaN;
    return { painted: at('first-contentful-paint'), editable: at('editable') };
  });
}

/** What an author does: clicks the control whose name matches, or adds to what is in the field with this label. */
export type Deed = { click: string } | { field: string; type: string };

/** Milliseconds from a deed to the end of the first frame that has `selector`, with text that matches `words`. */
export function timeUntil(app: App, deed: Deed, selector: string, words = '') {
  return app.browser.execute(
    async (deed, selector, words) => {
      const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
      const target =
        'click' in deed
          ? all('button, [role=tab]').find((each) => new RegExp(deed.click).test(each.ariaLabel ?? each.textContent))
          : all('input').find((each) => each.ariaLabel === deed.field);
      if (!target) throw new Error(`There is nothing for ${JSON.stringify(deed)}:\n${document.body.innerText}`);
      const shown = () => all(selector).some((each) => new RegExp(words).test(each.textContent));
      if ('field' in deed) target.focus();
      const start = performance.now();
      if ('click' in deed) target.click();
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else inserts text as an input method does
      else document.execCommand('insertText', false, deed.type);
      do {
        await new Promise(requestAnimationFrame);
        if (performance.now() - start > 20_000)
          throw new Error(`${JSON.stringify(deed)} led only to:\n${document.body.innerText}`);
      } while (!shown());
      await new Promise((painted) => setTimeout(painted));
      return performance.now() - start;
    },
    deed,
    selector,
    words,
  );
}

export const clickUntil = (app: App, click: string, selector: string, words?: string) =>
  timeUntil(app, { click }, selector, words);

/** Scrolls the chapter list until the line of a chapter is in it. */
export function scrollToChapter(app: App, chapter: number) {
  return app.browser.execute(async (chapter) => {
    document.querySelector('main nav ol')?.parentElement?.scrollTo(0, 32 * (chapter - 5));
    await new Promise((drawn) => setTimeout(drawn, 200));
  }, chapter);
}

/** The length of each frame while the chapter list is scrolled upwards, three lines a frame. */
export function scrollFrames(app: App) {
  return app.browser.execute(async () => {
    const scroller = document.querySelector('main nav ol')?.parentElement;
    if (!scroller) throw new Error('There is no chapter list');
    const frames = [];
    let last = await new Promise<number>(requestAnimationFrame);
    while (frames.length < 90 && scroller.scrollTop > 0) {
      scroller.scrollTop -= 96;
      const now = await new Promise<number>(requestAnimationFrame);
      frames.push(now - last);
      last = now;
    }
    return frames;
  });
}

/** What the Rust process holds, in megabytes. The page has processes of its own. */
export async function memoryOf({ desktop }: App) {
  const pid = await desktop.xdotool('getwindowpid', desktop.appWindow);
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const figure = (name: string) => Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1]) / 1024;
  return { peak: figure('VmHWM'), own: figure('RssAnon') };
}

/** A command of the program's, by the name and inputs that the page sends. */
export interface Job {
  name: string;
  inputs: object;
}

/** Runs a command from the page, and gives its milliseconds. */
export const timeJob = (app: App, job: Job) =>
  app.browser.execute<number, [Job]>(
    `const start = performance.now();
    return __TAURI_INTERNALS__.invoke('run', arguments[0]).then(() => performance.now() - start);`,
    job,
  );

/**
 * Starts a job and, `delay` ms later, types `words` and presses Ctrl+S. Gives the milliseconds from that key until
 * `file` holds the words, or null if the job had ended before the key.
 * The job is sent as a command, since the dialogs that would start it keep the author from typing.
 */
export async function timeSaveDuring(app: App, job: Job, delay: number, file: string, words: string) {
  let landed = Infinity;
  const watch = setInterval(() => {
    if (landed === Infinity && readFileSync(file, 'utf8').includes(words)) landed = Date.now();
  }, 2);
  try {
    const pressed = await app.browser.execute<number | null, [Job, number, string]>(
      `const [job, delay, words] = arguments;
      let isRunning = true;
      const running = __TAURI_INTERNALS__.invoke('run', job).finally(() => (isRunning = false));
      return new Promise((resolve) => setTimeout(resolve, delay)).then(async () => {
        document.execCommand('insertText', false, words);
        // The editor reads the page in a microtask.
        await Promise.resolve();
        const pressed = isRunning ? Date.now() : null;
        dispatchEvent(new KeyboardEvent('keydown', { key: 's', code: 'KeyS', ctrlKey: true }));
        await running;
        return pressed;
      });`,
      job,
      delay,
      words,
    );
    await until('the save to land', () => Promise.resolve(landed < Infinity));
    return pressed === null ? null : landed - pressed;
  } finally {
    clearInterval(watch);
  }
}
