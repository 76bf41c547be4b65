import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from './harness';

test('an export and a search name what they pass over', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('作者有话要说：\n今天晚了。\n\n周萤上了船。\n她数了三遍船钱。');
  await expect.poll(() => readFileSync(app.find('0001.txt'), 'utf8')).toContain('三遍船钱');
  await app.see('今天晚了。', '.cm-afterword-title + .cm-afterword');
  const folder = dirname(app.find('0001.txt'));
  writeFileSync(join(folder, '新写的一章.txt'), '船沉了。');
  writeFileSync(join(folder, '0900 远方.txt'), '第900章 远方\n\n船回来了。');
  await app.see('远方');
  await app.click('导出');
  await app.see('新写的一章.txt', '[role=dialog]');
  await app.see('第2至899章都没有正文', '[role=dialog]');
  await app.see('第1章“作者有话要说：”（12 字）', '[role=dialog]');
  await app.click('取消');

  const damaged = [Buffer.from('\ufeff第2章\n\n船到江'), Buffer.from([0xff]), Buffer.from('，灯灭了。')];
  writeFileSync(join(folder, '0002 夜航.txt'), Buffer.concat(damaged));
  await app.click('查找');
  await app.fill('要找的字词', '船');
  await app.see('0002 夜航.txt：第3行“船到江�”', '[role=search]');
});
