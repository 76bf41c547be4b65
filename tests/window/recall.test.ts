import { expect, test } from 'vitest';
import { launch } from './harness';
import type { App } from './harness/app';

const PANEL = 'aside';
const PANE = '[role=search]';
const DIALOG = '[role=dialog][data-open]';
const MANUSCRIPT = '.cm-content';
const EARLIER = '周萤左腕上系着一根红绳。';
const SLIP = '周萤抬起右腕，红绳晃了晃。';
const CLAIMS = [{ quote: '抬起右腕，红绳晃了晃', seek: '周萤 红绳 手腕' }];
const VERDICT = JSON.stringify({
  contradictions: [{ topic: '红绳', quote: SLIP, chapter: 1, earlier: EARLIER, why: '前文在左腕，本章在右腕' }],
});

/** A book whose second chapter, which is open, contradicts its first. */
async function slipped() {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write(`船到江心，灯忽然灭了。\n${EARLIER}`);
  await app.desktop.xdotool('key', 'ctrl+n');
  await app.see('第2章', 'main');
  await expect.poll(() => app.text(MANUSCRIPT)).not.toContain(EARLIER);
  await app.write(`天亮时靠了岸。\n${SLIP}`);
  return app;
}

async function paste(app: App, reply: string, button: string) {
  await app.fill('模型的回复', reply);
  await app.click(button);
}

test('a plan, a selected sentence and a question in either script each bring back the earlier passage', async () => {
  const app = await slipped();
  await app.fill('核心事件', '周萤解下红绳');
  await app.see('前文提到', PANEL);

  await app.write('');
  await app.browser.keys(['Shift', 'Home']);
  await app.see('前文', '[role=toolbar]');
  await app.click('前文', '[role=toolbar]');
  await app.see(EARLIER, DIALOG);
  expect(await app.text(DIALOG)).not.toContain(SLIP);
  await app.desktop.xdotool('key', 'Escape');
  await expect.poll(() => app.browser.execute(() => document.activeElement?.className)).toContain('cm-content');

  await app.desktop.xdotool('key', 'ctrl+f');
  await app.fill('要找的字词', '紅繩繫在哪隻手腕上');
  await app.see(EARLIER, PANE);
  await app.click(EARLIER, PANE);
  await app.see(EARLIER, MANUSCRIPT);
});

test('a pasted reading leads on to verifying, whose finding comes first, and its facts can be struck', async () => {
  const app = await slipped();
  const facts = [
    { about: '周萤', kind: '人物', aspect: '外貌', text: '右腕系红绳', quote: SLIP },
    { about: '周萤', kind: '人物', aspect: '年龄', text: '十六岁', quote: '周萤今年十六岁' },
  ];
  await app.click('写好了，去审稿', PANEL);
  await app.click('请模型审读', PANEL);
  await paste(app, JSON.stringify({ summary: '靠岸。', facts, claims: CLAIMS }), '采用');
  await app.see('审读已经收下', DIALOG);
  await paste(app, VERDICT, '看结果');
  await app.see('前文在左腕，本章在右腕', PANEL);
  expect(await app.text(`${PANEL} section`)).toContain(EARLIER);

  await app.click('定稿', PANEL);
  await app.see('右腕系红绳', PANEL);
  expect(await app.text(PANEL)).not.toContain('十六岁');
  await app.click('划掉', PANEL);
  await app.see('没有要记住的', PANEL);
});

test("the book's list verifies a chapter in two pastes, keeps a reply that it refuses, and dismisses", async () => {
  const app = await slipped();
  await app.click('记忆');
  await app.click('前后矛盾');
  await app.click('核对第2章');
  await paste(app, '我看不出来。', '下一步');
  await expect.poll(() => app.text(`${DIALOG} [role=alert]`)).not.toBe('');
  await app.click('没有收下的回复');
  await app.see('我看不出来。', DIALOG);
  await paste(app, JSON.stringify({ claims: CLAIMS }), '下一步');
  await app.see('第一步已经收下', DIALOG);
  expect(await app.browser.$(`${DIALOG} textarea`).getValue()).toBe('');
  await paste(app, VERDICT, '看结果');
  await app.see('已核对 1 / 1 章');
  await app.see(EARLIER, 'main');

  await app.click('不算错');
  await app.click('只是这一处');
  await app.see('没有要处理的矛盾');
});
