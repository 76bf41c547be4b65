import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';
import type { App } from './harness/app';

const DIALOG = '[role=dialog]';

/** Rests the pointer on `words` in the manuscript's first line. */
async function pointAt(app: App, words: string) {
  const [x, y] = await app.browser.execute((words) => {
    const text = document.querySelector('.cm-line')?.firstChild ?? document;
    const [range, at] = [new Range(), text.textContent?.indexOf(words) ?? 0];
    range.setStart(text, at);
    range.setEnd(text, at + 1);
    const { left, top, width, height } = range.getBoundingClientRect();
    return [Math.round(left + width / 2), Math.round(top + height / 2)] as const;
  }, words);
  await app.browser.action('pointer').move({ x, y }).perform();
}

test('a character is renamed where it is ticked, a longer name stays, and one undo takes it back', async () => {
  const app = await launch();
  const chapter = () => readFileSync(app.find('0001.txt'), 'utf8');
  await app.newBook('夜航船');
  await app.write('林雪推开门。林雪峰在院里。林雪笑了。');
  await expect.poll(chapter).toContain('笑了');

  await app.desktop.xdotool('key', 'ctrl+k');
  await app.fill('命令面板', '改名');
  await app.click('给人物改名');
  await app.fill('原名', '林雪');
  await app.fill('新名字', '林.霜');
  await app.see('不能用作名字', DIALOG);
  await app.fill('新名字', '林霜');
  await app.see('林雪峰', '[aria-label=拿不准]');
  await app.see('改 2 处', DIALOG);
  await app.browser.$('[role=treeitem]:last-child').click();
  await app.click('改 1 处');
  await app.see('林霜推开门。林雪峰在院里。林雪笑了。', '.cm-content');

  await app.click('撤销');
  await app.see('林雪推开门。', '.cm-content');
  expect(chapter()).not.toContain('林霜');
});

test('a name shows its state under the pointer or at the cursor, and typing goes on undisturbed', async () => {
  const app = await launch();
  await app.openSample();
  await app.click('腌菜');
  await app.see('腌菜', 'main nav [aria-current=true]');
  await app.browser.$('.cm-line').click();
  await app.browser.keys(['Control', 'Home']);
  await app.type('墙外是屠长老');
  await app.see('墙外是屠长老', '.cm-line');
  // A page that is still settling moves the name from under the pointer, so it is pointed at again.
  const cardAfterPointing = async () => {
    const card = await app.text('[role=dialog][aria-label=屠守一]');
    if (!card) for (const words of ['墙', '屠长老']) await pointAt(app, words);
    return card;
  };
  await expect.poll(cardAfterPointing, { interval: 1500 }).toContain('元婴');
  await app.browser.keys('1');
  await expect.poll(() => app.text(DIALOG)).toBe('');
  await app.see('墙外是屠长老1', '.cm-content');

  await app.desktop.xdotool('key', 'BackSpace', 'ctrl+i');
  await app.see('截至第12章末', DIALOG);
  await app.desktop.xdotool('key', 'Return');
  await app.see('元婴', 'section[aria-label=屠守一]');
  await app.see('记忆', '[aria-current=page]');
});
