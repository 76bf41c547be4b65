import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from './harness';

test('a range goes where the save dialog says', async () => {
  const app = await launch();
  await app.openSample();
  await app.click('导出');
  // The dialog grows when its preview comes, which would move the button from under the click.
  await app.see('_合并_', '[role=dialog]');
  await app.click('选定章节');
  await app.fill('从第几章', '2');
  await app.fill('到第几章', '3');
  await app.see('_合并_2-3.txt', '[role=dialog]');
  await app.click('导出到…');
  const folder = dirname(app.file('便条.txt', ''));
  await app.desktop.choose('选择导出位置', join(folder, '投稿'));
  await app.see('已导出 2 章');
  const text = readFileSync(join(folder, '投稿.txt'), 'utf8');
  expect(text).toMatch(/\n第2章 鹅知道\n\n\u3000\u3000\S/);
  expect(text).not.toContain('第4章');
});

test('a book with no cards gets them from its text', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  const scene =
    '周萤说：“走。”何三更点头。周萤问他。何三更笑道：“好。”老何没有动，周萤叫何三更起来。老何说好，她跟老何走了。';
  await app.write(scene);
  await expect.poll(() => readFileSync(app.find('0001.txt'), 'utf8')).toContain('老何走了');
  await app.click('设定');
  await app.click('从正文里找人物');
  await app.click('就是何三更？');
  await app.click('建 2 张人物卡');
  await app.see('已建 2 张人物卡');
  expect(readFileSync(app.find('人物/何三更.md'), 'utf8')).toMatch(/老何[^]*主角/);
});
