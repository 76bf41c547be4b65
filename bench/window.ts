import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '../tests/window/harness';
import type { App } from '../tests/window/harness/app';

process.env.FUMAI_DESKTOP ??= join(import.meta.dirname, '../target/release/fumai-desktop');

/** The window, started on this book. */
export async function windowOn(book: string) {
  const app = await launch();
  const folder = join(app.desktop.home, 'config/fumai');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'library.json'), JSON.stringify({ preferences: { theme: 'light', last_book: book } }));
  await app.restart();
  await app.see('已保存');
  return app;
}

/** Milliseconds from a click on the control so named to the end of the first frame that has `selector`, holding `words`. */
export function clickUntil(app: App, name: string, selector: string, words = '') {
  return app.browser.execute(
    async (name, selector, words) => {
      const controls = [...document.querySelectorAll<HTMLElement>('button, [role=tab], [role=option]')];
      const control = controls.find((each) => (each.ariaLabel ?? each.textContent).includes(name));
      if (!control) throw new Error(`No control is named ${name}`);
      const start = performance.now();
      control.click();
      const shown = () => [...document.querySelectorAll(selector)].some((each) => each.textContent.includes(words));
      do await new Promise(requestAnimationFrame);
      while (!shown() && performance.now() - start < 20_000);
      await new Promise((painted) => setTimeout(painted));
      return performance.now() - start;
    },
    name,
    selector,
    words,
  );
}
