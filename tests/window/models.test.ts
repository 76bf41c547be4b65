import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from './harness';
import type { App } from './harness/app';

const SCREEN = 'main';
const DIALOG = '[role=dialog]';
const KEY = 'sk-only-for-the-mock';
const OPENING = '九斤把<b>压菜石</b>翻了过来。';
const ENDING = '门外有人敲了三下，说：“业主本人在吗？”';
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

/** A service on loopback. While `stalls` is set, a draft stops after its first line. */
async function serve() {
  const service = { url: '', stalls: false, requests: 0, key: '' };
  const server = createServer((request, response) => {
    service.requests += 1;
    service.key = request.headers.authorization ?? '';
    void text(request).then((body) => {
      if (request.method === 'GET') return response.end(JSON.stringify({ data: [{ id: 'brush' }, { id: 'ink' }] }));
      const send = (event: object) => response.write(`data: ${JSON.stringify(event)}\n\n`);
      const say = (content: string) => send({ choices: [{ delta: { content } }] });
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      if (body.includes('next_chapter_reason')) say(JSON.stringify(READING));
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
  await app.fill('最多用多少 token', '10');
  await app.click('开始', SCREEN);
  await app.see('超出你设的上限', SCREEN);
  expect(service.requests).toBe(2);

  await app.fill('最多用多少 token', '90000');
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
  await app.click('模型', 'nav');
  await app.see('中止', SCREEN);

  await app.restart();
  await app.click('模型', 'nav');
  await app.see('上次没做完', SCREEN);
  await app.click('接着做');
  await app.see(OPENING, SCREEN);
  await app.click('中止');
  await app.see('有候选稿待定', 'tbody');
});

test('catching up reads the chapters that no one has read', async () => {
  const service = await serve();
  const app = await describeService(service.url);
  await app.click('保存');
  await app.see('我的服务', SCREEN);
  await app.click('写作', 'nav');
  await app.write('她又添了一句。');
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
