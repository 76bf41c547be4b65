import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';
import type { App } from './harness/app';

declare global {
  interface Window {
    leftToBrowser: string[];
  }
}

const DIALOG = '[role=dialog][data-open]';

/** Runs in the page. What is wrong with its controls, or with those of the open dialog. */
async function faults(dialog: string) {
  const roles = 'button link tab checkbox switch radio option menuitem slider combobox textbox application'.split(' ');
  const controls = ['button, a, input, textarea, select, summary', ...roles.map((role) => `[role=${role}]`)].join();
  const root = document.querySelector(dialog) ?? document.body;
  root.querySelectorAll('details').forEach((folded) => (folded.open = true));
  const shown = [...root.querySelectorAll<HTMLElement>('*')].filter(
    (each) => each.getClientRects().length > 0 && !each.closest('[aria-hidden=true], :disabled, [aria-disabled=true]'),
  );
  const nameOf = (control: HTMLElement) => {
    const ids = control.getAttribute('aria-labelledby')?.split(' ') ?? [];
    const labels = [...ids.map((id) => document.getElementById(id)), ...((control as HTMLInputElement).labels ?? [])];
    const content = control.matches('input, textarea, select, [role=textbox]') ? '' : control.textContent;
    return [control.ariaLabel, content, ...labels.map((label) => label?.textContent)].join('').trim();
  };
  // React keeps an element's handlers on the element.
  const hearsClicks = (element: HTMLElement) =>
    Object.entries(element).some(
      ([key, props]) => key.startsWith('__reactProps') && (props as { onClick?: unknown }).onClick,
    );
  // Arrow keys move within these, so one stop for Tab is enough.
  const groups = '[role=tablist], [role=radiogroup], [role=listbox], [role=toolbar], [role=grid], li';
  const isStop = (element: Element) => element instanceof HTMLElement && element.tabIndex >= 0;

  const faultOf = async (element: HTMLElement) => {
    if (!element.matches(controls)) {
      // A click on a tooltip's trigger or among the toasts only dismisses.
      if (element.matches('[data-base-ui-tooltip-trigger], [aria-live]')) return false;
      const standsForControl = element.closest(controls) ?? element.querySelector(controls);
      return hearsClicks(element) && !standsForControl && 'only for the mouse';
    }
    if (!nameOf(element)) return 'no name';
    element.focus({ preventScroll: true });
    if (document.activeElement !== element) return 'takes no focus';
    // A list makes the line with the focus its stop for Tab, which React draws a moment later.
    await Promise.resolve();
    const reached = isStop(element) || element.isContentEditable;
    return !reached && ![...(element.closest(groups)?.querySelectorAll('*') ?? [])].some(isStop) && 'Tab passes it by';
  };
  const found: string[] = [];
  for (const element of shown) {
    const fault = element.isConnected && (await faultOf(element));
    if (fault) found.push(`${fault}: ${element.outerHTML.slice(0, 160)}`);
  }
  return found;
}

const focused = (app: App) =>
  app.browser.execute(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent.slice(0, 20));

async function press(app: App, selector: string) {
  await app.browser.$(selector).waitForExist();
  await app.browser.execute((selector) => document.querySelector<HTMLElement>(selector)?.focus(), selector);
  await app.browser.keys('Enter');
}

/** Waits until the page has the same elements twice running. */
async function settle(app: App) {
  let last = -1;
  const isStill = async () => last === (last = await app.browser.execute(() => document.querySelectorAll('*').length));
  await expect.poll(isStill, { interval: 400 }).toBe(true);
}

test('every control of every screen has a name and takes the focus', async () => {
  const app = await launch();
  await app.openSample();
  const found = new Set<string>();
  async function audit() {
    await settle(app);
    for (const fault of await app.browser.execute(faults, DIALOG)) found.add(fault);
  }
  const names = (selector: string) =>
    app.browser.execute(
      (selector) => [...document.querySelectorAll<HTMLElement>(selector)].map((each) => each.innerText.trim()),
      selector,
    );

  const screens = await names('nav > button[aria-current]');
  expect(screens.length).toBeGreaterThanOrEqual(7);
  for (const screen of screens) {
    await app.click(screen, 'nav');
    await audit();
    for (const tab of await names('main [role=tab][aria-selected=false]')) {
      if (!(await names('main [role=tab]')).includes(tab)) continue;
      await app.click(tab, 'main');
      await audit();
    }
  }
  for (const dialog of ['导出', '备份', '偏好设置']) {
    await app.click(dialog, 'nav');
    await audit();
    await app.browser.keys('Escape');
    await expect.poll(() => focused(app)).toBe(dialog);
  }
  expect([...found]).toEqual([]);

  await app.browser.execute(`document.body.insertAdjacentHTML('beforeend', '<button></button><p role=button>甲</p>')`);
  expect((await app.browser.execute(faults, DIALOG)).join()).toMatch(/no name.*takes no focus/);
});

test('a dialog opened from a menu gives the focus back to the menu’s button', async () => {
  const app = await launch();
  await app.openSample();
  await press(app, '[aria-label=章节菜单]');
  await app.click('另起一卷');
  await app.browser.$(DIALOG).waitForExist();
  await app.browser.keys('Escape');
  await expect.poll(() => focused(app)).toBe('章节菜单');
});

test('arrow keys walk a chart’s chapters, and Enter opens one', async () => {
  const app = await launch();
  await app.openSample();
  await app.click('追读', 'nav');
  await app.browser.$('[data-drawn]').waitForExist();
  await app.browser.execute(() => document.querySelector<HTMLElement>('[data-drawn]')?.focus());
  await app.browser.keys('Home');
  await app.browser.keys('ArrowRight');
  await app.see('第2章', '[data-drawn]');
  await app.browser.keys('Enter');
  await app.see('鹅知道', 'nav [aria-current=true]');
});

test('the chapter list is one stop for Tab, and arrow keys move within it', async () => {
  const app = await launch();
  await app.openSample();
  await press(app, 'nav li [aria-current=true]');
  await app.browser.keys('ArrowUp');
  await expect.poll(() => focused(app)).toContain('随身行李');
  for (const next of ['章节菜单', '新的一章']) {
    await app.browser.keys('Tab');
    await expect.poll(() => focused(app)).toBe(next);
  }
});

test('a browser’s own keys do nothing, while those for editing still work', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('起锚。');
  await app.browser.execute(() => {
    window.leftToBrowser = [];
    addEventListener('keydown', ({ key, defaultPrevented }) => {
      if (!defaultPrevented && !['Control', 'Shift'].includes(key)) window.leftToBrowser.push(key);
    });
  });
  const browserKeys = ['F5', 'ctrl+r', 'ctrl+shift+r', 'ctrl+p', 'ctrl+shift+p', 'ctrl+g', 'ctrl+j', 'ctrl+u', 'F7'];
  await app.desktop.xdotool('key', ...browserKeys, 'ctrl+a', 'ctrl+x', 'ctrl+v', 'ctrl+v');
  await app.see('起锚。起锚。', '.cm-content');
  expect(await app.browser.execute(() => window.leftToBrowser)).toEqual(['x', 'v', 'v']);
});

// In Chromium, as on Windows, the key reaches the page and not the menu bar.
test('Ctrl+Q saves and quits', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('临走的一句。');
  await app.desktop.xdotool('key', 'ctrl+q');
  await app.closed();
  expect(readFileSync(app.find('0001.txt'), 'utf8')).toContain('临走的一句。');
});
