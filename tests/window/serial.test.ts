import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';

test('the day counts what is typed, keeps what is pasted apart, and survives a restart', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('𠮷祥号到了。');
  await expect.poll(() => app.text()).toMatch(/今日\s6\s\/ 4,000/);
  await app.browser.keys(['Control', 'a']);
  await app.browser.keys(['Control', 'c']);
  await app.write('\n');
  await app.browser.keys(['Control', 'v']);
  await app.type('好。');
  await expect.poll(() => readFileSync(app.find('码字.toml'), 'utf8')).toMatch(/typed = 8.*pasted = 6/);
  await app.restart();
  await app.click('今日');
  await app.see('手打 8 · 粘贴 6 · 导入 0 · 生成 0', '[role=dialog]');
  await app.see('1 天', '[role=dialog] dl');
});

test('a chapter is copied clean and marked as published, and then asks before an edit', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('**船来了**。\n【作者有话说】\n求票');
  const chapter = () => readFileSync(app.find('0001.txt'), 'utf8');
  await app.click('发布本章');
  await app.click('段首空两格');
  await app.see('　　船来了。', '[role=dialog]');
  await app.click('复制正文');
  await app.see('正文已复制');
  await app.click('标为已发布到这一章');
  await app.see('已用完');

  await app.write('');
  await app.browser.keys('Backspace');
  await app.click('先不改');
  expect(await app.text('.cm-content')).toContain('求票');
  await app.write('');
  await app.browser.keys(['Control', 'v']);
  await app.click('仍要修改');
  await app.see('正在修改已发布的章节');
  expect(chapter()).not.toContain('船来了。');
  await app.write('');
  await app.browser.keys(['Control', 'v']);
  await expect.poll(chapter).toContain('求票　　船来了。');
});

test('a volume is started, renamed and merged, and the merging undone', async () => {
  const app = await launch();
  await app.openSample();
  const file = (ending: string) => expect.poll(() => app.find(ending)).toBeTruthy();
  await app.click('章节菜单');
  await app.click('从这一章另起一卷');
  await app.fill('卷名', '上天');
  await app.click('完成');
  await file('第03卷 上天/0012 腌菜.txt');
  await app.click('“第03卷 上天”的菜单');
  await app.click('改卷名');
  await app.fill('卷名', '天上');
  await app.click('完成');
  await app.click('“第03卷 天上”的菜单');
  await app.click('并入上一卷');
  await app.see('已把');
  await file('第02卷 上门收租/0012 腌菜.txt');
  await app.click('撤销');
  await file('第03卷 天上/0012 腌菜.txt');
});
