import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';

const PANE = 'aside';
const FIGURES = 'dl';
const OPEN_CHAPTER = '[aria-current=true]';

/** The sample owes 0.70 for the payoffs of chapter 8, which were due at chapter 10. */
async function openDebts() {
  const app = await launch();
  await app.openSample();
  // These arrive later, and push the rest of the status bar along.
  for (const late of ['今日', '存稿', '发布本章']) await app.see(late, 'main + footer');
  await app.click('欠账', 'footer:has([data-tone])');
  await app.see('1 笔过了期限', FIGURES);
  await app.see('两线交汇时多给两个兑现', PANE);
  return app;
}

test('a debt is extended, settled and written off, and each can be taken back', async () => {
  const app = await openDebts();
  const amend = async (action: string, note: string) => {
    await app.click(action, PANE);
    await app.fill('备注', note);
    await app.click(action);
    await app.see(note, PANE);
  };

  await app.click('延期', PANE);
  await app.fill('延到第几章', '11');
  await app.click('延期');
  await app.see('新的期限要在第11章之后', '[role=dialog]');
  await app.click('取消');
  await amend('延期', '等两线交汇');
  await app.see('第16章', FIGURES);
  await app.see('没有逾期', FIGURES);

  await amend('结清', '第11章补过了');
  await app.see('都了结了', FIGURES);
  await app.click('撤销');
  await app.see('1 笔未还', FIGURES);

  await amend('勾销', '不还了');
  await app.see('已勾销', PANE);
  const annotations = () => readFileSync(app.find('批注/0008.json'), 'utf8');
  expect(annotations()).toMatch(/等两线交汇.*不还了/s);
  expect(annotations()).not.toContain('第11章补过了');

  await app.click('撤回', '[data-event=written_off]');
  await app.see('1 笔未还', FIGURES);
  await app.click('撤回', '[data-event=extended]');
  await app.see('1 笔过了期限', FIGURES);
});

test('the table filters, and a line of the statement or a bar of the chart leads to its chapter', async () => {
  const app = await openDebts();
  await app.click('已了结');
  await app.click('第7章', 'tbody');
  expect(await app.text('tbody')).not.toContain('微兑现');
  await app.see('上一章刚哭过', PANE);
  await app.click('立约', PANE);
  await app.see('总账', OPEN_CHAPTER);

  await app.click('欠账', 'nav');
  // Chapters 7 to 11 are charted, so chapter 9 is in the middle.
  await app.browser.$('[data-drawn]').click();
  await app.see('掌教不想上天', OPEN_CHAPTER);
});
