import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';

const LIST = 'nav[aria-label=章节]';

test('a chapter is split at the cursor, typed in, dragged, merged and moved', async () => {
  const app = await launch();
  const text = (name: string) => expect.poll(() => readFileSync(app.find(name), 'utf8'));
  const desk = () => expect.poll(() => app.text('.cm-content'));
  await app.newBook('夜航船');
  await app.fill('章节标题', '起锚');
  await app.write('三更起锚。\n四更过闸。\n五更到岸。');
  for (let step = 0; step < '五更到岸。'.length; step += 1) await app.browser.keys('ArrowLeft');
  await app.click('章节菜单');
  await app.click('拆分这一章');
  await app.see('10 字', '[role=dialog]');
  await app.fill('后一章的标题', '到岸');
  await app.click('拆成两章');
  await text('0002 到岸.txt').toContain('五更到岸。');
  await desk().not.toContain('三更起锚。');
  await app.write('天亮了。');
  await text('0002 到岸.txt').toContain('五更到岸。');

  const line = (title: string) => app.browser.$(`${LIST} button[title="${title}"]`);
  const drag = app.browser
    .action('pointer')
    .move({ origin: line('到岸') })
    .down();
  await drag
    .pause(50)
    .move({ origin: line('起锚'), duration: 100 })
    .up()
    .perform();
  await app.see('原第2章现在是第1章');
  await text('0001 到岸.txt').toContain('天亮了。');
  await desk().toContain('天亮了。');

  await app.click('章节菜单');
  await app.click('与下一章合并');
  await desk().toMatch(/天亮了。\s*三更起锚。/);
  await app.click('作品菜单');
  await app.click('撤销上一步操作');
  await desk().not.toContain('三更起锚。');

  await app.click('章节菜单');
  await app.click('移动这一章');
  await app.fill('移到第几章', '2');
  await app.click('移动');
  await text('0002 到岸.txt').toMatch(/^第.章 到岸/);
});

test('renumbering what readers have is asked about first', async () => {
  const app = await launch();
  await app.openSample();
  await app.click('鹅知道', LIST);
  await app.browser.keys(['Control', 'k']);
  await app.type('与下一章合并');
  await app.see('与下一章合并', '[role=dialog]');
  await app.browser.keys('Enter');
  await app.see('已经发布', '[role=dialog]');
  await app.click('仍要修改');
  await app.see('鹅知道 · 六个神仙', LIST);
});

test('the chapter on the desk stays there when an earlier one is deleted', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  for (const [index, words] of ['头一章的话。', '第二章的话。'].entries()) {
    await app.write(words);
    await app.click('新的一章');
    await app.see(`第${index + 2}章`, 'main');
  }
  await app.write('第三章的话。');
  await app.browser.keys(['Control', 'PageUp']);
  await app.see('第二章的话。', '.cm-content');

  await app.browser.$(`${LIST} button[data-stage]`).click({ button: 'right' });
  await app.click('删除这一章');
  await app.see('已删除第1章');
  const shelf = () => JSON.parse(readFileSync(app.find('library.json'), 'utf8')) as unknown;
  await expect.poll(shelf).toMatchObject({ books: [{ last_chapter: { number: 1 } }] });
  await app.write('又一句。');
  await expect.poll(() => readFileSync(app.find('0001.txt'), 'utf8')).toBe('第1章\n\n第二章的话。又一句。');
});
