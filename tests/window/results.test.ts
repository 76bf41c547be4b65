import { expect, test } from 'vitest';
import { launch } from './harness';

const PANEL = 'aside';
const LIST = 'nav[aria-label=章节]';
const UNANSWERED = '先选一种钩子';

test('unconfirmed answers on the review card stay with their chapter through an insertion and its undoing', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.fill('章节标题', '起锚');
  await app.write('船到江心，灯忽然灭了。\n水下有人敲了三下船板。');
  await app.click('写好了，去审稿', PANEL);
  await app.click('危机', PANEL);
  await app.see('强', PANEL);

  await app.click('章节菜单');
  await app.click('在前面插入一章');
  await app.see('已插入第1章');
  await app.write('天还没亮，阿七就醒了。');
  await app.click('写好了，去审稿', PANEL);
  await app.see(UNANSWERED, PANEL);
  await app.click('起锚', LIST);
  await app.see('水下有人敲了三下船板', PANEL);
  expect(await app.text(PANEL)).not.toContain(UNANSWERED);

  await app.click('章节菜单');
  await app.click('在前面插入一章');
  await app.see('已插入第2章');
  await app.click('作品菜单');
  await app.click('撤销上一步操作');
  await app.see('已撤销');
  await app.click('起锚', LIST);
  await app.see('水下有人敲了三下船板', PANEL);
  expect(await app.text(PANEL)).not.toContain(UNANSWERED);
});

test('a correction left at its default chapter is in the brief of the chapter in hand', async () => {
  const app = await launch();
  await app.openSample();
  await app.click('腌菜', LIST);
  await app.click('章节菜单');
  await app.click('在后面插入一章');
  await app.see('已插入第13章');
  await app.click('记忆');
  await app.click('管九斤', 'nav[aria-label=记忆]');
  await app.click('更正“封条”');
  await app.fill('应当是', '九十九张');
  await app.click('保存');
  await app.see('从第12章末算起');
  await app.click('把“封条”钉进备料');
  await app.click('写作');
  await app.see('九十九张', PANEL);
});
