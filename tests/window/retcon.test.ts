import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';

const PANE = '[aria-label=吃书清单]';

test('a sentence cut from an old chapter leads to the later passages, which are ticked off', async () => {
  const app = await launch();
  await app.openSample();
  const letter = app.find('0004 天上来信.txt');
  writeFileSync(letter, readFileSync(letter, 'utf8').replace(/是一张纸，折成方胜[^\n]*/, '是一片落叶。'));

  await app.click('吃书');
  await app.see('不再埋下伏笔“承露盘里的真信”', PANE);
  await app.see('未发布 2', PANE);
  await app.see('已发布 1', PANE);
  await app.click('他从怀里掏出一个焦黄的方胜', PANE);
  await app.see('他从怀里掏出一个焦黄的方胜', '.cm-content');
  await app.click('第10章已处理', PANE);
  await app.see('已处理 1 / 3', PANE);
  expect(readFileSync(app.find('批注/0004.json'), 'utf8')).toContain('焦黄的方胜');

  await app.click('都处理完了', PANE);
  await expect.poll(() => app.text()).not.toContain('吃书');
});

test('deleting a chapter first says what relies on it', async () => {
  const app = await launch();
  await app.openSample();
  await app.click('一块豆腐');
  await app.see('第10章已定稿');
  await app.click('章节菜单');
  await app.click('删除这一章');
  await app.see('牵连后文', '[role=dialog]');
  expect(app.find('0010 一块豆腐.txt')).toBeTruthy();
  await app.click('仍要删除');
  await app.see('“一块豆腐”已不在这里', PANE);
});
