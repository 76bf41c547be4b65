import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { engine, launch } from './harness';

test('a new book keeps its title and text when the app is killed', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.fill('章节标题', '起锚');
  await app.write('𠮷祥号在三更起锚。\n“谁点的灯？”');
  await expect
    .poll(() => readFileSync(app.find('0001 起锚.txt'), 'utf8'))
    .toMatch(/^第.章 起锚\n\n𠮷祥号在三更起锚。\n“谁点的灯？”/);

  await app.restart();
  await app.see('𠮷祥号在三更起锚。', '.cm-content');
  await app.see('“谁点的灯？”', '.cm-content');
  await app.see('起锚', 'nav[aria-label=章节]');
});

test('an edit made in another program appears', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  writeFileSync(app.find('0001.txt'), '\uFEFF第1章 起锚\r\n\r\n记事本里添的一句。\r\n');
  await app.see('记事本里添的一句。', '.cm-content');
  await app.see('起锚', 'nav[aria-label=章节]');
});

test('words stay with their chapter through a quick switch, an insertion and its undoing', async () => {
  const app = await launch();
  const text = (name: string) => expect.poll(() => readFileSync(app.find(name), 'utf8'));
  await app.newBook('夜航船');
  await app.write('头一章的话。');
  await app.click('新的一章');
  await app.see('第2章', 'main');
  await app.write('第二章的话。');
  await app.click('未命名');
  await app.see('头一章的话。', '.cm-content');
  await text('0002.txt').toContain('第二章的话。');

  await app.click('章节菜单');
  await app.click('在前面插入一章');
  await text('0003.txt').toContain('第二章的话。');
  await expect.poll(() => app.text('.cm-content')).not.toContain('头一章的话。');

  await app.click('撤销');
  await app.see('头一章的话。', '.cm-content');
  await text('0002.txt').toContain('第二章的话。');
});

test('typing over an outside edit keeps both texts', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  const chapter = app.find('0001.txt');
  const compose = (event: string) =>
    app.browser.execute((event) => {
      document.querySelector('.cm-content')?.dispatchEvent(new CompositionEvent(event, { bubbles: true }));
    }, event);

  // A composition holds back both the save and the reload, so the two edits are sure to meet.
  await app.write('天还没有亮。\n船');
  await expect.poll(() => readFileSync(chapter, 'utf8')).toContain('船');
  await compose('compositionstart');
  await app.type('上写的一句。');
  writeFileSync(chapter, '第1章\n\n天还没有亮。\n岸上写的一句。\n');
  await compose('compositionend');

  await app.see('冲突副本');
  await app.see('船上写的一句。', '.cm-content');
  const copies = readdirSync(app.find('冲突副本'), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  expect(copies.map((copy) => readFileSync(join(copy.parentPath, copy.name), 'utf8')).join()).toContain(
    '岸上写的一句。',
  );
});

// In WebKit, Tauri's `invoke` cannot be replaced.
test.runIf(engine === 'chromium')('typing brings its own row up to date, without the list of chapters', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('起锚。');
  await app.see('本章\n3');
  await app.browser.execute(`
    const { invoke } = __TAURI_INTERNALS__;
    window.asked = [];
    __TAURI_INTERNALS__.invoke = (command, request) => (asked.push(request.name), invoke(command, request));`);
  await app.write('谁点的灯？');
  await app.see('本章\n8');
  const asked = await app.browser.execute<string[], []>('return asked');
  expect(asked).toContain('chapter_row');
  expect(asked).not.toContain('chapters');
});
