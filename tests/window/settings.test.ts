import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';

async function newBook() {
  const app = await launch();
  await app.newBook('夜航船');
  return { app, file: (ending: string) => expect.poll(() => readFileSync(app.find(ending), 'utf8')) };
}

test('plans and the outline reach their files, even when the screen is left at once', async () => {
  const { app, file } = await newBook();
  await app.click('大纲');
  await app.write('一路向南。');
  await app.click('规划下一章');
  await app.browser.$('textarea[aria-label="第2章的章纲"]:not([readonly])').waitForExist();
  await app.fill('第2章的标题', '过闸');
  await app.fill('第2章的章纲', '𠮷祥号被扣下。');
  await app.fill('第2章的写作提示', '别让老周开口。');
  await app.click('写作');
  await file('主线大纲.md').toContain('一路向南。');
  await file('章节规划.md').toContain('## 第2章 过闸\n\n𠮷祥号被扣下。\n\n### 写作提示\n\n别让老周开口。');

  await app.click('大纲');
  await app.click('删除章纲');
  await file('章节规划.md').not.toContain('过闸');
  await app.click('撤销');
  await file('章节规划.md').toContain('别让老周开口。');
});

test("a field's long name does not run into its value", async () => {
  const { app } = await newBook();
  await app.click('设定');
  await app.click('新建人物');
  await app.fill('名字', '沈照');
  await app.click('完成');
  await app.click('位置');
  await app.fill('位置', '渡口');
  await app.fill('名目', 'last_known_whereabouts');
  await app.see('last_known_whereabouts', 'aside');
  const overflow = await app.browser.execute(() =>
    [...document.querySelectorAll('aside dt')].map((name) => name.scrollWidth - name.clientWidth),
  );
  expect(overflow).toEqual([0]);
});

test('a card keeps what was typed through a switch, a new name and an undone deletion', async () => {
  const { app, file } = await newBook();
  await app.click('设定');
  await app.click('新建人物');
  await app.fill('名字', '沈照');
  await app.click('完成');
  await app.fill('别名', '照哥、小沈');
  await app.click('位置');
  await app.fill('位置', '渡口');
  await app.fill('小传', '怕水的船家。');
  await app.click('作品信息');
  await app.fill('起草时附上前几章全文', '2');
  await app.fill('每章字数', '３０００');
  await app.click('沈照');
  await file('沈照.md').toMatch(/aliases: \[照哥, 小沈]\n位置: 渡口\n---\n+怕水的船家。/);
  await file('book.toml').toContain('chapter_length = 3000');
  await file('book.toml').toContain('whole_chapters = 2');
  await app.see('渡口', 'aside');

  await app.click('改名');
  await app.fill('新名字', '沈昭');
  await app.click('改名');
  await app.see('曾用名 沈照');
  await app.click('删除这个人物');
  await app.see('还没有人物');
  await app.click('撤销');
  await file('沈昭.md').toContain('怕水的船家。');
});

test('threads and corrections are added and edited, and closing the dialog saves', async () => {
  const { app, file } = await newBook();
  await app.click('伏笔');
  await app.click('添加伏笔');
  await app.fill('内容', '舱底的灯');
  await app.fill('计划回收', '30');
  await app.click('保存');
  await app.see('远期', '[role=table]');
  await app.click('舱底的灯');
  await app.fill('计划回收', '3');
  await app.browser.keys('Escape');
  await app.see('近期', '[role=table]');
  await file('伏笔.md').toMatch(/舱底的灯.*\| *3 *\|/);
  await app.see('1 条', 'header');

  await app.click('设定');
  await app.click('修正记录');
  await app.click('记一条修正');
  await app.fill('问题描述', '沈照下了水');
  await app.click('保存');
  await app.click('沈照下了水');
  await app.fill('修正措施', '他怕水');
  await app.click('保存');
  await file('修正记录.md').toMatch(/沈照下了水.*他怕水/);
});

test('prep leads to what it lacks, and the published mark is set and cleared', async () => {
  const { app, file } = await newBook();
  await app.click('还缺', 'aside');
  await app.browser.$('//p[.="缺作者档案"]/following-sibling::button').click();
  await app.see('作者档案', 'main nav [aria-current=true]');

  await app.click('作品信息');
  await app.fill('已发布到第几章', '1');
  await app.click('保存');
  await file('book.toml').toContain('published = 1');
  await app.see('已发布到第1章');
  await app.fill('已发布到第几章', '');
  await app.browser.keys('Backspace');
  await app.click('保存');
  await file('book.toml').not.toContain('published = 1');
});

test('Tab stops on one plan, and the arrows go to the next', async () => {
  const app = await launch();
  const focused = () => expect.poll(() => app.browser.execute(() => document.activeElement?.ariaLabel));
  await app.openSample();
  await app.click('大纲');
  await app.fill('第12章的标题', '');
  await app.browser.keys('ArrowDown');
  await focused().toBe('第13章的标题');
  const stops = () => app.browser.$$('article textarea[tabindex="0"]').map((stop) => stop.getAttribute('aria-label'));
  await expect.poll(stops).toEqual(['第13章的章纲', '第13章的写作提示']);
});
