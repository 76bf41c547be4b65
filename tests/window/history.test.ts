import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from './harness';

const DIALOG = '[role=dialog]';

test('text that another program replaced is compared and restored, and a deleted chapter comes back', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('他推开门，雪还在下。');
  const file = app.find('0001.txt');
  const saved = () => (existsSync(file) ? readFileSync(file, 'utf8') : '');
  await expect.poll(saved).toContain('雪还在下');
  writeFileSync(file, saved().replace('雪', '雨'));
  await app.see('雨还在下', '.cm-content');

  await app.click('历史版本');
  await app.see('在别处修改', DIALOG);
  await app.see('雪', `${DIALOG} [lang] del`);
  expect(await app.text(`${DIALOG} [lang] ins`)).toBe('雨');
  await app.click('恢复到这一版');
  await app.see('雪还在下', '.cm-content');

  rmSync(file);
  await app.see('还是一张白纸');
  await app.click('作品菜单');
  await app.click('已删除的章节');
  await app.see('雪还在下', DIALOG);
  await app.click('找回');
  await app.see('已找回第1章');
  expect(saved()).toContain('雪还在下');
});

test('a book backs itself up, goes to the trash, and is restored from the shelf', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  const zips = (folder: string) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.zip'));
  await expect.poll(() => zips(app.desktop.home)).toHaveLength(1);

  await app.write('船开了。');
  const book = dirname(app.find('book.toml'));
  const drive = join(app.desktop.home, 'drive');
  mkdirSync(drive);
  await app.click('备份');
  await app.click('更改…');
  await app.desktop.choose('选择备份文件夹', drive, 'folder');
  await app.see(drive, DIALOG);
  expect(zips(drive)).toHaveLength(1);
  await app.click('关闭');

  await app.click('书架');
  await app.click('《夜航船》的菜单');
  await app.click('删除');
  await app.click('移到回收站');
  await app.see('已移到回收站');
  expect(existsSync(book)).toBe(false);
  expect(app.find('Trash/files/夜航船/book.toml')).toBeTruthy();

  await app.click('从备份恢复');
  await app.see('夜航船', DIALOG);
  await app.click('恢复');
  await app.see('已恢复成一本新书');
  await app.click('关闭');
  await app.click('夜航船');
  await app.see('船开了。', '.cm-content');
});
