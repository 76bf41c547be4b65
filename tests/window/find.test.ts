import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';

const PANE = '[role=search]';

test('a word is found as it is typed, replaced where it is ticked, and put back by one undo', async () => {
  const app = await launch();
  const press = (...keys: string[]) => app.desktop.xdotool('key', ...keys);
  const chapter = (name: string) => readFileSync(app.find(name), 'utf8');
  await app.newBook('夜航船');
  await app.write('玉简亮了。玉简又暗了。');
  await press('ctrl+n');
  await app.see('第2章', 'main');
  await expect.poll(() => app.text('.cm-content')).not.toContain('玉简');
  await app.write('他收起玉简。');
  await expect.poll(() => chapter('0002.txt')).toContain('玉简');

  await press('ctrl+f');
  await app.fill('要找的字词', '简');
  await app.see('共 3 处，见于 2 章', PANE);
  expect(await app.text('[role=treeitem]')).toContain('第2章');
  await press('Return', 'F3');
  await app.see('玉简又暗了', '.cm-content');

  await press('ctrl+h');
  await app.fill('替换为', '佩');
  await app.see('替换 3 处', PANE);
  await press('Down', 'Home', 'Down', 'space');
  await app.click('替换 2 处');
  await app.see('已替换 2 处');
  await app.see('玉简亮了。玉佩又暗了。', '.cm-content');
  expect(chapter('0002.txt')).toContain('他收起玉佩。');

  await app.click('撤销');
  await app.see('玉简亮了。玉简又暗了。', '.cm-content');
  expect(chapter('0002.txt')).toContain('他收起玉简。');
});

test('the palette leads to chapters, screens and a search of the summaries', async () => {
  const app = await launch();
  async function ask(typed: string, expected: string) {
    await app.desktop.xdotool('key', 'ctrl+k');
    await app.fill('命令面板', typed);
    await app.see(expected, '[role=option][aria-selected=true]');
    await app.desktop.xdotool('key', 'Return');
  }
  await app.openSample();
  await ask('2', '第2章 鹅知道');
  await app.see('鹅知道', 'main nav [aria-current=true]');
  await ask('threads', '伏笔');
  await app.see('伏笔', '[aria-current=page]');
  await ask('。', '在全书中查找');
  await app.see('见于', PANE);
  await app.desktop.xdotool('key', 'Down', 'End');
  await app.see('摘要', PANE);
});

test('a word that is in every chapter is counted at once, and its list reaches the last of them', async () => {
  const app = await launch();
  const chapters = Array.from({ length: 60 }, (_, at) => `第${at + 1}章 渡口\n\n白鹭飞过第${at + 1}道湾。\n`);
  await app.newBook('夜航船');
  await app.desktop.drop(app.file('夜航船.txt', chapters.join('\n')));
  await app.see('共 60 章', '[role=dialog]');
  await app.click('导入');
  await app.see('导入完成');

  await app.click('查找');
  await app.fill('要找的字词', '白鹭');
  await app.see('共 60 处，见于 60 章', PANE);
  await app.browser.keys(['Shift', 'Enter']);
  await app.see('白鹭飞过第60道湾', '.cm-content');
});

test('closing the search leaves the page where it was', async () => {
  const app = await launch();
  const isEndInSight = () =>
    app.browser.execute(() => {
      const end = document.querySelector('.cm-content')?.getBoundingClientRect().bottom;
      return document.activeElement?.matches('.cm-content') && end !== undefined && end < 2 * innerHeight;
    });
  await app.newBook('夜航船');
  await app.write('又过了一道湾。'.repeat(600));
  await expect.poll(isEndInSight).toBe(true);
  await app.desktop.xdotool('key', 'ctrl+f');
  await app.fill('要找的字词', '白鹭');
  await app.browser.keys('Escape');
  await expect.poll(isEndInSight).toBe(true);
});
