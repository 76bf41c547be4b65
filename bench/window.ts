import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { launch } from '../tests/window/harness';
import type { App } from '../tests/window/harness/app';

process.env.FUMAI_DESKTOP ??= join(import.meta.dirname, '../target/release/fumai-desktop');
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

/** Milliseconds from a click on the control whose name matches to the end of the first frame that has `selector`, holding `words`. */
export function clickUntil(app: App, name: string, selector: string, words = '') {
  return app.browser.execute(
    async (name, selector, words) => {
      const controls = [...document.querySelectorAll<HTMLElement>('button, [role=tab]')];
      const control = controls.find((each) => new RegExp(name).test(each.ariaLabel ?? each.textContent));
      if (!control) throw new Error(`No control is named ${name}`);
      const start = performance.now();
      control.click();
      const shown = () => [...document.querySelectorAll(selector)].some((each) => each.textContent.includes(words));
      do {
        await new Promise(requestAnimationFrame);
        if (performance.now() - start > 10_000) throw new Error(`${name} led only to:\n${document.body.innerText}`);
      } while (!shown());
      await new Promise((painted) => setTimeout(painted));
      return performance.now() - start;
    },
    name,
    selector,
    words,
  );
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

/** The most that the Rust process has held, in megabytes. The page has processes of its own. */
export async function peakMemory({ desktop }: App) {
  const pid = await desktop.xdotool('getwindowpid', await desktop.findWindow('Fumai'));
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}
