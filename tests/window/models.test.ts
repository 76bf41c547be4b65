import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from './harness';
import type { App } from './harness/app';

const SCREEN = 'main';
const STATUS = 'main ~ footer';
const DIALOG = '[role=dialog]';
const KEY = 'sk-only-for-the-mock';
const OPENING = '九斤把<b>压菜石</b>翻了过来。';
const ENDING = '门外有人敲了三下，说：“业主本人在吗？”';
const ADDED = '她又添了一句。';
const STORY = [
  OPENING,
  ...Array.from({ length: 60 }, (_, at) => `她数到第${at + 1}道刻痕，又把灯往前挪了一寸。`),
  ENDING,
];
const READING = {
  hook: { type: '悬念钩', strength: 'strong', quote: ENDING },
  next_chapter_reason: '想知道门外是谁',
  opening: '动作开场',
  micropayoffs: [{ type: '信息兑现', quote: OPENING }],
  readable: true,
  prev_hook_fulfilled: true,
  progress: true,
  conflict: true,
  summary: '九斤翻开压菜石，有人上门。',
};

/** A service on loopback. While they are set, a draft `stalls` after its first line or `thinks` on, and it `filters` readings. */
async function serve() {
  const service = { url: '', stalls: false, thinks: false, filters: false, requests: 0, key: '' };
  const server = createServer((request, response) => {
    service.requests += 1;
    service.key = request.headers.authorization ?? '';
    void text(request).then((body) => {
      if (request.method === 'GET') return response.end(JSON.stringify({ data: [{ id: 'brush' }, { id: 'ink' }] }));
      const send = (event: object) => response.write(`data: ${JSON.stringify(event)}\n\n`);
      const say = (content: string) => send({ choices: [{ delta: { content } }] });
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      const isReading = body.includes('next_chapter_reason');
      if (isReading && service.filters) {
        send({ choices: [{ delta: {}, finish_reason: 'content_filter' }] });
        return response.end();
      }
      if (isReading)
        say(JSON.stringify(body.includes(ADDED) ? { ...READING, hook: { ...READING.hook, quote: ADDED } } : READING));
      else if (service.thinks) return send({ choices: [{ delta: { reasoning_content: '先想想九斤会怎么做。' } }] });
      else if (service.stalls) return say(`${OPENING}\n她`);
      else say(STORY.join('\n'));
      const usage = { prompt_tokens: 1000, completion_tokens: 500, prompt_tokens_details: { cached_tokens: 400 } };
      send({ choices: [{ delta: {}, finish_reason: 'stop' }], usage });
      return response.end('data: [DONE]\n\n');
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  service.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return service;
}

async function describeService(url: string) {
  const app = await launch();
  await app.openSample();
  await app.click('模型', 'nav');
  await app.see('不会离开这台电脑', SCREEN);
  await app.click('添加服务');
  await app.click('其他服务');
  await app.fill('名称', '试笔');
  await app.fill('服务地址', url);
  await app.see(`${url}/chat/completions`, DIALOG);
  await app.click('获取列表');
  await app.click('brush');
  await app.fill('输入价', '２');
  await app.fill('缓存价', '0。5');
  await app.fill('输出价', '8');
  return app;
}

async function chooseRange(app: App) {
  await app.click('保存');
  await app.see('我的服务', SCREEN);
  await app.click('批量');
  await app.click('哪些章');
  await app.click('指定范围');
  await app.fill('从第几章', '13');
  await app.fill('到第几章', '14');
  await expect.poll(() => app.text('main dd')).toBe('2');
}

test('a service is added and tested, drafts a range within a cap, and its usage is counted', async () => {
  const service = await serve();
  const app = await describeService(service.url);
  await app.fill('密钥', KEY);
  await app.click('测试连接');
  await app.see('连接正常', DIALOG);
  expect(service.key).toBe(`Bearer ${KEY}`);
  expect(await app.browser.getPageSource()).not.toContain(KEY);
  // It is taken out again, since saving it would reach the keychain of whoever runs the test.
  await app.fill('密钥', ' ');
  await chooseRange(app);
  const requests = service.requests;
  expect(Number(await app.browser.$('[aria-label="最多花多少（CNY）"]').getValue())).toBeGreaterThan(0);
  await app.fill('最多用多少 token', '10');
  await app.click('开始', SCREEN);
  await app.see('超出花费上限', SCREEN);
  expect(service.requests).toBe(requests);

  await app.see('已经调高', SCREEN);
  await app.click('接着做');
  await app.see('起草了 2 章', SCREEN);
  expect(await app.text('tbody')).toMatch(/第13章 业主本人\s+\S*通过[^]*第14章 准备\s+\S*通过/);
  await app.click('定稿通过的 2 章');
  await app.see('已定稿', 'tbody tr:last-child');

  await app.click('用量');
  await app.see('按章', SCREEN);
  expect(await app.text('main dl')).toMatch(/4\s.*\s+4,000\s.*\s+1,600\s.*\s+2,000\s.*\s+0\.022 CNY/s);
  await app.click('最近的调用');
  await app.see('brush', 'tbody');

  await app.click('批量');
  await app.click('第13章', 'tbody');
  await app.see(OPENING, '.cm-content');
});

test('a run streams its text, is offered again after a crash, and can be stopped', async () => {
  const service = await serve();
  service.stalls = true;
  const app = await describeService(service.url);
  await chooseRange(app);
  await app.click('开始', SCREEN);
  await app.see(OPENING, SCREEN);
  await app.click('写作', 'nav');
  await app.see('正在起草第13章', STATUS);
  await app.click('正在起草第13章');
  await app.see('已完成 0 / 2 章', SCREEN);
  await app.see(OPENING, SCREEN);

  await app.restart();
  await app.see('存成了候选稿');
  await app.click('知道了');
  await app.click('模型', 'nav');
  await app.see('上次没做完', SCREEN);
  await app.see('有候选稿待定', 'tbody');
  await app.see('估计另有', SCREEN);
  await app.click('接着做');
  await app.see(OPENING, SCREEN);
  await app.click('中止');
  await app.see('有候选稿待定', 'tbody');
});

test('leaving the book or closing the window asks first while a model is at work', async () => {
  const service = await serve();
  service.thinks = true;
  const app = await describeService(service.url);
  await chooseRange(app);
  await app.click('开始', SCREEN);
  await app.see('模型在思考', SCREEN);
  await app.click('回到书架');
  await app.click('让它做完');
  await app.click('写作', 'nav');
  await app.see('模型在思考', STATUS);
  await app.click('回到书架');
  await app.click('中止并回到书架');
  await app.see('新建作品');

  service.thinks = false;
  service.stalls = true;
  await app.click('仙人欠租');
  await app.click('模型', 'nav');
  await app.see('你中止了它', SCREEN);
  await app.click('接着做');
  await app.see(OPENING, SCREEN);
  await app.askToClose();
  await app.click('中止并退出');
  await app.closed();
  await app.restart();
  await app.click('模型', 'nav');
  await app.see('你中止了它', SCREEN);
  await app.see('有候选稿待定', 'tbody');
});

test('closing the window during a single call asks too, and the draft so far is kept', async () => {
  const service = await serve();
  service.stalls = true;
  const app = await describeService(service.url);
  await app.click('保存');
  await app.see('我的服务', SCREEN);
  await app.click('写作', 'nav');
  await app.click('业主本人');
  await app.click('起草', SCREEN);
  await app.click('起草');
  await app.see(OPENING, DIALOG);
  await app.askToClose();
  await app.click('让它做完');
  await app.see(OPENING, DIALOG);
  await app.askToClose();
  await app.click('中止并退出');
  await app.closed();
  expect(readFileSync(app.find('候选稿/0013.json'), 'utf8')).toContain(OPENING);
});

test('a run passes over filtered chapters, which are then read by paste or tried again', async () => {
  const service = await serve();
  service.filters = true;
  const app = await describeService(service.url);
  await chooseRange(app);
  await app.click('开始', SCREEN);
  await app.see('跳过了 2 章', 'main section');
  await app.see('内容审核', SCREEN);
  await app.click('复制粘贴审读');
  await app.see('第13章', DIALOG);
  await app.fill('模型的回复', JSON.stringify(READING));
  await app.click('采用');
  await app.see('跳过了 1 章', SCREEN);
  service.filters = false;
  await app.click('再试跳过的章');
  await app.see('起草了 2 章', SCREEN);
});

test('catching up reads the chapters that no one has read', async () => {
  const service = await serve();
  const app = await describeService(service.url);
  await app.click('保存');
  await app.see('我的服务', SCREEN);
  await app.click('写作', 'nav');
  await app.write(ADDED);
  await app.click('模型', 'nav');
  await app.click('批量');
  await app.click('补读旧章');
  await expect.poll(() => app.text('main dd')).toBe('1');
  await app.click('开始', SCREEN);
  await app.see('读完了 1 章', SCREEN);
  await app.click('另起一批');
  await app.click('补读旧章');
  await app.see('都读过了', SCREEN);
  expect(service.requests).toBe(2);
});
