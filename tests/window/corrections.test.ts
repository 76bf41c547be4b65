import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';
import type { App } from './harness/app';
import { until } from './harness/until';

const PANEL = 'aside';
const BAR = '[role=toolbar]';
const LINE = '管九斤掀开了腌菜缸。';

/** The sample, in its chapter 13 with one line written, after chapter 12 has been finalized. */
async function nextChapter() {
  const app = await launch();
  await app.openSample();
  await app.click('立约破例', PANEL);
  await app.click('立约并定稿');
  await app.click('下一章', PANEL);
  await app.see('第12章欠的', PANEL);
  await app.write(LINE);
  await app.click('写好了，去审稿', PANEL);
  return app;
}

async function select(app: App, kind: string) {
  await app.write('');
  await app.browser.keys(['Shift', 'Home']);
  await app.click(kind, BAR);
}

test('a passage becomes a hook, a change of state and a thread that the board shows at once', async () => {
  const app = await nextChapter();
  await app.click('这是过渡章', PANEL);
  await app.fill('留给明天的话', '缸底有字');
  await until('the note on disk', () =>
    Promise.resolve(readFileSync(app.find('批注/0013.json'), 'utf8').includes('缸底有字')),
  );
  await select(app, '伏笔');
  await app.fill('给它起个短名', '缸里的回声');
  await app.click('主线');
  await app.fill('打算在哪章回收', '15');
  await app.click('记下');
  await app.see('已记下');
  await app.click('伏笔', 'nav');
  await app.see('缸里的回声');
  await app.click('写作', 'nav');
  await app.see('这是过渡章', PANEL);
  expect(await app.browser.$(`${PANEL} [role=switch]`).getAttribute('aria-checked')).toBe('true');

  await select(app, '钩子');
  await app.click('悬念', BAR);
  await until('the bar to close', async () => !(await app.text(BAR)));
  await select(app, '状态变化');
  await app.fill('名字', '管九斤');
  await app.click('位置');
  await app.fill('内容', '后院');
  await app.click('记下');
  await app.see('后院', PANEL);
  await app.click('确认，看评分', PANEL);
  await app.see('悬念钩 · 中', PANEL);
  await app.see('后院', PANEL);
});

test("a reading's broken promise, leak, slip of a name and lost quotation are each put right", async () => {
  const app = await nextChapter();
  const [lines, record] = [app.find('故事线.md'), app.find('记录/0012.json')];
  writeFileSync(lines, readFileSync(lines, 'utf8').replaceAll('10-16', '30'));
  const last = JSON.parse(readFileSync(record, 'utf8')) as { reading: { hook: { promise: string } } };
  last.reading.hook.promise = '冬至前要答复';
  writeFileSync(record, JSON.stringify(last));
  const reading = {
    hook: { type: '危机钩', strength: 'strong', quote: LINE },
    micropayoffs: [{ type: '信息兑现', quote: '正文里没有这句' }],
    prev_hook_fulfilled: false,
    reasons: { prev_hook_fulfilled: '没有接上回' },
    ops: [{ op: 'set', path: 'characters.管九今.位置', value: '后院', quote: LINE }],
    leak_risk: 'high',
    leak_detail: '她不该知道天上的事',
    summary: '开缸。',
  };
  await app.click('请模型审读', PANEL);
  await app.fill('模型的回复', JSON.stringify(reading));
  await app.click('采用');
  await app.see('所以只能改', PANEL);
  await app.click('本章切到别处', PANEL);
  await app.see('第12章许下', PANEL);
  await app.click('采纳', PANEL);
  // The rows move when the answer comes, and a click meanwhile would miss.
  await until('the payoff to count', async () => !(await app.text(PANEL)).includes('正文里找不到这句'));
  await app.click('划掉', PANEL);
  await app.click('恢复', PANEL);
  await app.see('危机钩 · 强', PANEL);

  await app.click('不改了', PANEL);
  await app.click('其实是“管九斤”', PANEL);
  await app.see('管九斤·位置', PANEL);
  await app.click('没有串线', PANEL);
  await app.click('定稿本章', PANEL);
  await app.see('第13章已定稿', PANEL);

  await app.write('');
  await app.browser.keys(['Shift', 'Home']);
  await app.type('天亮了。');
  await app.click('重新审稿', PANEL);
  await app.see('先选一种钩子', PANEL);
});
