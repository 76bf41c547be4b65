import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';
import type { App } from './harness/app';

declare global {
  interface Window {
    mend: () => void;
  }
}

const RAIL = 'nav[aria-label=主导航]';
const FAILED = '这一块没能显示出来';

/** Makes a method of every element throw, as an engine that differs from ours might: always, or for one argument. */
function breakElements(app: App, method: 'scrollTo' | 'scrollIntoView' | 'setAttribute', argument = '') {
  return app.browser.execute(
    (method, argument) => {
      const sound = Reflect.get(Element.prototype, method) as (...parameters: unknown[]) => unknown;
      function broken(this: Element, ...parameters: unknown[]) {
        if (!argument || parameters.includes(argument)) throw new RangeError('书里的一句私话');
        return sound.apply(this, parameters);
      }
      Reflect.set(Element.prototype, method, broken);
      window.mend = () => Reflect.set(Element.prototype, method, sound);
    },
    method,
    argument,
  );
}

const mend = (app: App) => app.browser.execute(() => window.mend());

/** The page reported the planted error, and no other. */
async function expectPlantedError(app: App) {
  const errors = await app.takePageErrors();
  expect(new Set(errors.map((error) => error.split('\n')[0]))).toEqual(new Set(['RangeError: 书里的一句私话']));
}

test('a screen that fails says what to do, and the rest of the window goes on', async () => {
  const app = await launch();
  await app.openSample();
  await breakElements(app, 'scrollIntoView');
  await app.click('设定', RAIL);
  await app.see(FAILED, 'main');
  await app.see('已保存', 'main + footer');

  await app.click('复制诊断信息');
  await app.see('已复制');
  const copied = await app.desktop.clipboard();
  expect(copied).toMatch(/page RangeError .*index-.+\.js:\d+:\d+/);
  expect(copied).not.toContain('私话');

  await app.click('伏笔', RAIL);
  await app.see('冬至前', 'main');
  await app.click('设定', RAIL);
  await app.see(FAILED, 'main');
  await mend(app);
  await app.click('重试');
  await app.see('管九斤', 'main');
  await expectPlantedError(app);
});

test('words typed as the desk fails are saved', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.click('新的一章');
  await app.see('第2章', 'main');
  await app.write('已存的。');
  const onDisk = () => expect.poll(() => readFileSync(app.find('0002.txt'), 'utf8'));
  await onDisk().toContain('已存的。');
  await breakElements(app, 'scrollTo');
  // In one task, so that no timer can save between the typing and the failure.
  await app.browser.execute(`
    document.execCommand('insertText', false, '未存的。');
    const rows = document.querySelectorAll('nav[aria-label=章节] :is(button, [role=option])');
    [...rows].find((row) => row.innerText.includes('未命名')).click();`);
  await app.see(FAILED, 'main');
  await onDisk().toContain('已存的。未存的。');
  await expectPlantedError(app);
  await app.askToClose();
  await app.closed();
});

test('beside a panel that has failed, the author writes on and closes the window', async () => {
  const app = await launch();
  await app.openSample();
  await app.click('业主本人');
  await app.write('半夜，管九斤掀开了腌菜缸。');
  await breakElements(app, 'setAttribute', '章末的钩子');
  await app.click('写好了，去审稿', 'aside');
  await app.see(FAILED, 'aside');
  await app.write('缸底压着一块碑。');
  await expectPlantedError(app);
  await app.askToClose();
  await app.closed();
  expect(readFileSync(app.find('0013 业主本人.txt'), 'utf8')).toContain('腌菜缸。缸底压着一块碑。');
});

test('without its status bar, the window still saves', async () => {
  const app = await launch();
  await breakElements(app, 'setAttribute', '本章字数目标');
  await app.click('示例');
  await app.see('状态栏没能显示出来', 'main + footer');
  await app.write('又添一句。');
  await expect.poll(() => readFileSync(app.find('0012 腌菜.txt'), 'utf8')).toContain('又添一句。');
  await mend(app);
  await app.click('重试');
  await app.see('已保存', 'main + footer');
  await expectPlantedError(app);
});

test('a dialog that fails, in part or whole, leaves the desk as it was', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('三更起锚。');

  await app.click('导出', RAIL);
  await breakElements(app, 'setAttribute', '从第几章');
  await app.click('选定章节');
  await app.see('意外的问题', '[role=dialog]');
  await mend(app);
  await app.click('重试');
  await app.fill('从第几章', '1');
  await app.click('取消');

  await breakElements(app, 'scrollIntoView');
  await app.browser.keys(['Control', 'k']);
  await app.fill('命令面板', '保存');
  await app.see('刚才的窗口没能显示出来', '[role=dialog]');
  await mend(app);
  await app.click('关闭');
  await app.write('灯灭了。');
  await app.see('三更起锚。灯灭了。', '.cm-content');
  await app.browser.keys(['Control', 'k']);
  await app.see('立即保存', '[role=dialog]');
  await expectPlantedError(app);
});

test('the tests hear of every kind of error in the page, even across a restart', async () => {
  const app = await launch();
  // The errors of a driver's own script are hidden from the page, so the browser's functions do the failing.
  await app.browser.execute(() => {
    console.error('logged');
    void new Image().decode();
    setTimeout(decodeURI, 0, '%');
  });
  await expect.poll(() => app.browser.execute(() => window.pageErrors.length)).toBe(3);
  await app.restart();
  expect(await app.takePageErrors()).toHaveLength(3);
});
