import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from './harness';

async function newBook() {
  const app = await launch();
  await app.newBook('夜航船');
  const path = (name: string) => join(dirname(app.find('book.toml')), name);
  return { app, path, file: (name: string) => expect.poll(() => readFileSync(path(name), 'utf8')) };
}

test('threads that expired long ago are abandoned together, and one undo brings them back', async () => {
  const { app, path, file } = await newBook();
  const expired = Array.from({ length: 27 }, (_, index) => `|V${index + 1}|旧事${index + 1}|1|${index + 2}|已埋|\n`);
  const table = `|ID|内容|铺垫章|计划回收章|状态|\n|-|-|-|-|-|\n${expired.join('')}|V28|舱底的灯|55|62|已埋|\n`;
  writeFileSync(path('正文/0060 夜.txt'), '第60章 夜\n\n开船。\n');
  writeFileSync(path('设定/伏笔.md'), table);
  await app.click('伏笔');
  await app.click('选中 27 条早已过期的');
  await app.click('废弃', '[role=toolbar]');
  await app.see('已废弃 27 条伏笔');
  await app.see('第59章了结', '[role=table]');
  expect(readFileSync(path('设定/伏笔.md'), 'utf8').match(/已废弃/g)).toHaveLength(27);
  await app.click('撤销');
  await file('设定/伏笔.md').toBe(table);

  await app.see('选中 27 条早已过期的');
  await app.click('选中 V1');
  await app.click('改期', '[role=toolbar]');
  await app.fill('计划回收', '70-75');
  await app.click('改期');
  await file('设定/伏笔.md').toMatch(/旧事1 *\| *1 *\| *70-75/);
});

test('a value is tuned, nonsense is refused, and the genre’s own comes back', async () => {
  const { app, file } = await newBook();
  await app.click('设定');
  await app.click('审稿尺度');
  await app.fill('连着几章没进展算停滞', '0\n');
  await app.see('要填 1 到 60 之间的整数');
  await app.fill('连着几章没进展算停滞', '６\n');
  await file('book.toml').toMatch(/\[profile\]\nstagnation = 6\n$/);
  await app.see('调过 1 项');
  await app.click('恢复默认：连着几章没进展算停滞');
  await file('book.toml').not.toContain('profile');
});
