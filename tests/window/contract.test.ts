import { expect, test } from 'vitest';
import { launch } from './harness';

const PANEL = 'aside';
const DIALOG = '[role=dialog]';
const STATEMENT = '[aria-label=账单]';
const PAYOFFS = ['阿七问出了灯的来历。', '他学会了听水。', '他收到一吊船钱。', '老何头一回夸了他。'];
const ENDING = '水下有人敲了三下船板。';

type App = Awaited<ReturnType<typeof launch>>;

async function writeAndRead(app: App, hook: object | null, payoffs: number) {
  await app.write([...PAYOFFS, ENDING].join('\n'));
  await app.click('写好了，去审稿', PANEL);
  await app.click('请模型审读', PANEL);
  const micropayoffs = PAYOFFS.slice(0, payoffs).map((quote) => ({ type: '信息兑现', quote }));
  await app.fill(
    '模型的回复',
    JSON.stringify({
      hook: hook && { ...hook, quote: ENDING },
      next_chapter_reason: '谁在敲船',
      micropayoffs,
      summary: '夜渡。',
    }),
  );
  await app.click('采用');
  await app.see('本章做了什么', PANEL);
  await app.see('谁在敲船', PANEL);
}

async function finalize(app: App, chapter: number) {
  await app.click('去定稿', PANEL);
  await app.click('定稿本章', PANEL);
  await app.see(`第${chapter}章已定稿`, PANEL);
}

test('an exception is signed, gathers interest, falls overdue and is repaid by a later chapter', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await writeAndRead(app, { type: '危机钩', strength: 'weak' }, 0);
  await app.see('需修改或破例', PANEL);

  await app.click('立约破例', PANEL);
  await app.see('到第4章', DIALOG);
  await app.click('只立约');
  await app.click('撤回', PANEL);
  await app.click('立约破例', PANEL);
  await app.click('作者有意为之');
  await app.click('只立约');
  await app.click('改约', PANEL);
  await app.see('最多涨到 4.50', DIALOG);
  await app.click('铺垫过渡');
  await app.fill('最迟在第几章还', '2');
  await app.see('到第2章', DIALOG);
  await app.see('1.10', DIALOG);
  await app.click('立约并定稿');
  await app.see('第1章已定稿', PANEL);

  for (const [chapter, type, standing] of [
    [2, '悬念钩', '1.00 · 最迟第2章还'],
    [3, '危机钩', '1.10 ·'],
  ] as const) {
    await app.click('下一章', PANEL);
    await app.see(standing, PANEL);
    await writeAndRead(app, { type, strength: 'medium' }, 1);
    await app.see('本章没有偿还', PANEL);
    await finalize(app, chapter);
  }

  await app.click('下一章', PANEL);
  await app.see('1.21 · 已逾期', PANEL);
  await app.see('写出 3 处微兑现，即可还清', PANEL);
  await writeAndRead(app, { type: '悬念钩', strength: 'medium' }, 3);
  await app.see('定稿时偿还 1.33', PANEL);
  await finalize(app, 4);
  await app.see('本章偿还了 1.33', PANEL);

  await app.click('欠账', 'nav');
  await app.see('偿还', STATEMENT);
  const lines = (await app.text(`${STATEMENT} ol`)).replace(/\s+/g, ' ').trim();
  expect(lines).toBe(
    '第1章 立约 +1.00 1.00 第2章 计息 +0.10 1.10 第3章 计息 +0.11 1.21 第4章 计息 +0.12 1.33 第4章 偿还 −1.33 0.00',
  );
  await app.click('第2章', STATEMENT);
  await app.see('第2章已定稿', PANEL);
});
