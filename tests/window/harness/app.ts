import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { openInChromium } from './chromium';
import { Desktop } from './desktop';
import type { Session } from './driver';
import { engine } from './engine';
import { until } from './until';
import { openInWebKit } from './webkit';

const CONTROLS =
  'button, a, label, summary, [role=tab], [role=menuitem], [role=option], [role=checkbox], [role=switch], [role=button]';

async function open(desktop: Desktop) {
  const session = await (engine === 'chromium' ? openInChromium : openInWebKit)(desktop);
  await desktop.focusPage();
  return session;
}

/** The app's window, worked as an author works it: by the words on screen. */
export class App {
  private readonly pageErrors: string[] = [];
  private isOpen = true;

  private constructor(
    readonly desktop: Desktop,
    private session: Session,
  ) {}

  static async start() {
    const desktop = await Desktop.start();
    try {
      return new App(desktop, await open(desktop));
    } catch (error) {
      await desktop.stop();
      throw error;
    }
  }

  get browser() {
    return this.session.browser;
  }

  private async collectPageErrors() {
    if (this.isOpen) this.pageErrors.push(...(await this.browser.execute(() => window.pageErrors.splice(0))));
  }

  /** The page's errors so far. Once taken, they no longer fail the test. */
  async takePageErrors() {
    await this.collectPageErrors();
    return this.pageErrors.splice(0);
  }

  /** Kills the app without warning, if it is still open, and starts it again. */
  async restart(whileClosed?: () => void) {
    await this.collectPageErrors();
    this.isOpen = false;
    await this.session.kill();
    whileClosed?.();
    this.session = await open(this.desktop);
    this.isOpen = true;
  }

  /** Asks the window to close, as its close button does. The page may refuse. */
  async askToClose() {
    await this.collectPageErrors();
    await this.desktop.xdotool('windowfocus', '--sync', this.desktop.appWindow, 'key', 'ctrl+q');
  }

  /** Waits for the window to go. */
  async closed() {
    await until('the window to close', async () => !(await this.desktop.isShown(this.desktop.appWindow)));
    this.isOpen = false;
  }

  stop() {
    return this.desktop.stop();
  }

  text(selector = 'body') {
    return this.browser.execute((selector) => document.querySelector<HTMLElement>(selector)?.innerText ?? '', selector);
  }

  async see(words: string, selector = 'body') {
    await until(`“${words}”`, async () => (await this.text(selector)).includes(words)).catch(async (cause: unknown) => {
      throw new Error(`“${words}” is not on screen:\n${await this.text()}`, { cause });
    });
  }

  /** Clicks the control with this name, or failing that one whose name holds it. An open menu or dialog comes first. */
  async click(name: string, within = 'body') {
    await until(`a control named “${name}”`, async () => {
      const found = await this.browser.execute(
        (name, within, controls) => {
          const shown = (element: HTMLElement) =>
            element.getClientRects().length > 0 && !element.matches(':disabled, [aria-disabled=true]');
          const layers = document.querySelectorAll<HTMLElement>(
            '[role=dialog][data-open], [role=menu][data-open], [role=listbox][data-open]',
          );
          const root = [...layers].findLast(shown) ?? document.querySelector(within);
          const all = [...(root?.querySelectorAll<HTMLElement>(controls) ?? [])].filter(shown);
          const nameOf = (element: HTMLElement) => element.ariaLabel ?? element.innerText.trim();
          return all.find((each) => nameOf(each) === name) ?? all.find((each) => nameOf(each).includes(name)) ?? null;
        },
        name,
        within,
        CONTROLS,
      );
      if (found) await this.browser.elementClick(await this.browser.$(found).elementId);
      return found;
    });
  }

  /** A dialog that has just opened or closed moves the focus a frame later, so this waits until it stays. */
  private async focus(selector: string) {
    await until(`${selector} to take the focus`, () =>
      this.browser.execute(async (selector) => {
        const field = document.querySelector<HTMLElement>(selector);
        field?.focus();
        await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
        return field === document.activeElement;
      }, selector),
    );
  }

  /** Replaces the text of the field with this label. */
  async fill(label: string, text: string) {
    const selector = `:is(input, textarea)[aria-label="${label}"]:not([readonly])`;
    await this.focus(selector);
    await this.browser.execute((selector) => document.querySelector<HTMLInputElement>(selector)?.select(), selector);
    await this.type(text);
  }

  /** Types at the end of the manuscript or document. */
  async write(text: string) {
    await this.focus('.cm-content');
    await this.browser.keys(['Control', 'End']);
    await this.type(text);
  }

  /** Types where the focus is. WebDriver's own keys would drop characters such as 𠮷. */
  async type(text: string) {
    for (const [index, line] of text.split('\n').entries()) {
      if (index > 0) await this.browser.keys('Enter');
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else inserts text as an input method does
      if (line) await this.browser.execute((line) => document.execCommand('insertText', false, line), line);
    }
  }

  /** Copies text in another program, and presses Ctrl+V here. */
  async paste(text: string) {
    await this.desktop.copy(text);
    await this.desktop.xdotool('key', 'ctrl+v');
  }

  async newBook(title: string) {
    await this.click('新建作品');
    await this.fill('书名', title);
    await this.click('开始写作');
    await this.see('已保存');
  }

  async openSample() {
    await this.click('示例');
    await this.see('已保存');
  }

  /** The one file or folder in the test's home whose path ends like this. */
  find(ending: string) {
    const paths = readdirSync(this.desktop.home, { recursive: true, encoding: 'utf8' });
    const [path, ...others] = paths.filter((each) => each.endsWith(ending));
    if (path === undefined || others.length > 0) throw new Error(`Not exactly one path ends in ${ending}`);
    return join(this.desktop.home, path);
  }

  /** Makes a file for the app to import. */
  file(name: string, content: string | Uint8Array) {
    const path = join(this.desktop.home, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  /** Gives the page this size, whatever bars the window has around it. */
  async resize(width: number, height: number) {
    const { pageWindow } = this.desktop;
    const pageSize = () => this.browser.execute(() => ({ width: innerWidth, height: innerHeight }));
    const page = await pageSize();
    const whole = await this.desktop.sizeOf(pageWindow);
    const wanted = [width + whole.width - page.width, height + whole.height - page.height];
    await this.desktop.xdotool('windowmove', pageWindow, 0, 0, 'windowsize', pageWindow, ...wanted);
    await until('the new size', async () => isDeepStrictEqual(await pageSize(), { width, height }));
  }

  async screenshot(path: string, theme: 'light' | 'dark' = 'light') {
    await this.browser.execute((theme) => void (document.documentElement.dataset.theme = theme), theme);
    await pause(300);
    await until('transitions to end', () =>
      this.browser.execute(() => !document.getAnimations().some((each) => each instanceof CSSTransition)),
    );
    await this.browser.execute(
      () => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))),
    );
    mkdirSync(dirname(path), { recursive: true });
    await this.browser.saveScreenshot(path);
  }
}
