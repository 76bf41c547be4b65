import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';

const NOVEL = ['起锚', '灯下', '回头岸']
  .map((title, index) => `第${index + 1}章 ${title}\n\n${`船过${title}，水声渐急，没有人说话。\n`.repeat(20)}`)
  .join('\n');

test('a novel chosen in the file dialog becomes a new book', async () => {
  const app = await launch();
  await app.click('导入已有的稿子');
  await app.desktop.choose('选择要导入的文件', app.file('夜航船.txt', NOVEL));
  await app.see('回头岸', '[role=dialog]');
  await app.click('导入');
  await app.click('完成');
  await app.see('船过回头岸', '.cm-content');
  expect(readFileSync(app.find('夜航船/正文/0002 灯下.txt'), 'utf8')).toContain('船过灯下');
});

test('a table of threads dropped on an open book joins it', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.desktop.drop(
    app.file('伏笔表.md', '| 编号 | 内容 | 埋设章节 |\n|---|---|---|\n| F1 | 舱底的第二盏灯 | 1 |\n'),
  );
  await app.see('伏笔表.md', '[role=dialog]');
  await app.click('导入');
  await app.see('导入完成');
  expect(readFileSync(app.find('设定/伏笔.md'), 'utf8')).toContain('舱底的第二盏灯');
});

test('the page cannot import a file that the author did not hand over', async () => {
  const app = await launch();
  const request = { sources: [app.file('日记.txt', NOVEL)], kind: null };
  const ask = `return __TAURI_INTERNALS__.invoke('preview_import', arguments[0]).catch((fault) => fault.code)`;
  expect(await app.browser.execute(ask, { request })).toBe('path_not_granted');
});
