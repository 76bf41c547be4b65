import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';

const DIALOG = '[role=dialog]';
const LIST = 'nav[aria-label="章节"]';

test('a toast undoes the change that it names, and the list redoes it or says what is in the way', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('他推开门。');
  await app.click('新的一章');
  await expect.poll(() => app.text('.cm-content')).not.toContain('他推开门。');
  await app.write('雪还在下。');

  await app.browser.keys(['Control', 'PageUp']);
  await app.see('他推开门。', '.cm-content');
  await app.click('章节菜单');
  await app.click('删除这一章');
  await app.see('已删除第1章');
  // A later change, which shows no toast of its own.
  await app.browser.keys(['Control', 'n']);
  await expect.poll(() => readFileSync(app.find('0002.txt'), 'utf8')).toBe('第2章\n\n');
  await app.click('撤销');
  await app.see('已撤销：删除第1章');
  const chapter = (name: string) => readFileSync(app.find(name), 'utf8');
  expect(['0001.txt', '0002.txt', '0003.txt'].map(chapter)).toEqual([
    '第1章\n\n他推开门。',
    '第2章\n\n雪还在下。',
    '第3章\n\n',
  ]);

  await app.click('作品菜单', LIST);
  await app.click('最近的改动');
  await app.see('已撤销', DIALOG);
  await app.click('撤销 新建第2章');
  await app.see('改了章号', DIALOG);
  await app.click('重做 删除第1章');
  await expect.poll(() => chapter('0001.txt')).toBe('第1章\n\n雪还在下。');
  await app.click('关闭');

  await app.click('作品菜单', LIST);
  await app.click('已删除的章节');
  await app.see('他推开门。', DIALOG);
  await app.click('找回');
  await app.see('他推开门。', '.cm-content');
});

test('the chapter on the desk stays there when an undo renumbers it', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('他推开门。');
  await app.click('章节菜单');
  await app.click('在前面插入一章');
  await app.see('已插入');
  await app.browser.keys(['Control', 'PageDown']);
  await app.see('他推开门。', '.cm-content');
  await app.browser.keys(['Control', 'n']);
  await expect.poll(() => app.text('.cm-content')).not.toContain('他推开门。');
  await app.browser.keys(['Control', 'PageUp']);
  await app.see('他推开门。', '.cm-content');

  await app.click('作品菜单', LIST);
  await app.click('最近的改动');
  await app.click('撤销 插入第1章');
  await app.see('已撤销', DIALOG);
  await app.click('关闭');
  await app.write('雪停了。');
  await expect.poll(() => readFileSync(app.find('0001.txt'), 'utf8')).toBe('第1章\n\n他推开门。雪停了。');
});
