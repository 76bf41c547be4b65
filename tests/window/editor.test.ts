import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';
import type { App } from './harness/app';

const PLAIN = 'textarea[aria-label=正文]';
const NAMES = '[role=listbox][aria-label=人名]';

const onDisk = (app: App, ending: string) => expect.poll(() => readFileSync(app.find(ending), 'utf8'));

async function usePlainBox(app: App) {
  await app.click('字体与版式');
  await app.click('兼容输入模式');
  await app.browser.$(PLAIN).click();
  await expect.poll(() => app.text()).not.toContain('兼容输入模式');
  await app.browser.keys(['Control', 'End']);
}

test.for(['the editor', 'the plain box'])('tidying in %s spares the note, and one undo takes it back', async (box) => {
  const app = await launch();
  await app.newBook('夜航船');
  if (box === 'the plain box') await usePlainBox(app);
  else await app.write('');
  const typed = '　　他问:"几点?"\n\n　　已是3:20,见www.a.cn/b?c';
  await app.type(typed);
  await app.click('作者有话说');
  await onDisk(app, '0001.txt').toContain('作者有话说：\n');
  await app.type('多谢,各位');
  await app.click('一键排版');
  await onDisk(app, '0001.txt').toContain('\n他问：“几点？”\n已是3:20,见www.a.cn/b?c\n\n作者有话说：\n多谢,各位');

  await app.browser.keys(['Control', 'z']);
  await onDisk(app, '0001.txt').toContain(`${typed}\n\n作者有话说：\n多谢,各位`);
  await app.browser.keys(['Control', 'a']);
  await app.see('已选 28 字');
});

test('Tab completes a name, and Enter still starts a paragraph', async () => {
  const app = await launch();
  await app.openSample();
  await app.write('\n门外是霍连');
  await app.see('霍连璧', NAMES);
  await app.browser.keys('Tab');
  await app.type('。屠');
  await app.see('屠守一', NAMES);
  await app.type('\n完。');
  await app.see('门外是霍连璧。屠\n完。', '.cm-content');
});

test('the plain box is remembered, and the app reopens at the cursor', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('𠮷祥号起锚。');
  await usePlainBox(app);
  await app.type('灯灭了。');
  await app.browser.keys('ArrowLeft');
  await onDisk(app, '0001.txt').toContain('𠮷祥号起锚。灯灭了。');
  await onDisk(app, 'library.json').toContain('"offset": 10');

  await app.restart();
  await expect.poll(() => app.browser.$(PLAIN).isFocused()).toBe(true);
  await app.type('一盏');
  await onDisk(app, '0001.txt').toContain('𠮷祥号起锚。灯灭了一盏。');
});

test('a title is saved while it is typed, and the editor reopens at the cursor', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('三更起锚。');
  await app.browser.keys('ArrowLeft');
  await onDisk(app, 'library.json').toContain('"offset": 4');
  await app.fill('章节标题', '灯下');
  await onDisk(app, '0001 灯下.txt').toContain('三更起锚。');

  await app.restart();
  await expect.poll(() => app.browser.$('.cm-content').isFocused()).toBe(true);
  await app.type('了');
  await app.see('三更起锚了。', '.cm-content');
});
