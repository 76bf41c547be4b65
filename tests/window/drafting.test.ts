import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from './harness';
import type { App } from './harness/app';

const PANEL = 'aside';
const DIALOG = '[role=dialog][data-open]';
const MANUSCRIPT = '.cm-content';
const FIRST = '雨停了。檐下的<b>灯</b>还亮着。';
const SECOND = '雪停了。檐下的<b>灯</b>还亮着。';

async function ask(app: App, typed: string, expected: string) {
  await app.desktop.xdotool('key', 'ctrl+k');
  await app.fill('命令面板', typed);
  await app.see(expected, '[role=option][aria-selected=true]');
  await app.desktop.xdotool('key', 'Return');
}

/** Gives the app a service on loopback, whose first reply stalls and whose later ones finish. */
async function connect(app: App, replies: string[]) {
  let calls = 0;
  const server = createServer((request, response) => {
    const send = (choice: object) => response.write(`data: ${JSON.stringify({ choices: [choice] })}\n\n`);
    request.resume();
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    send({ delta: { content: replies[calls++] } });
    if (calls === 1) return;
    send({ delta: {}, finish_reason: 'stop' });
    response.end('data: [DONE]\n\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const profile = {
    id: '',
    name: '试笔',
    backend: 'openai',
    base_url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    model: 'mock',
    json_mode: 'prompt',
    output_limit: 8192,
  };
  await app.browser.execute("return __TAURI_INTERNALS__.invoke('run', arguments[0])", {
    name: 'save_model',
    inputs: { profile, key: null, language: 'zh' },
  });
}

async function pasteDraft(app: App, reply: string) {
  await app.click('请模型按章纲起草', PANEL);
  await app.fill('模型的回复', reply);
  await app.click('收下初稿');
}

async function askForRewrite(reply: string) {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('船到江心。\n灯忽然灭了。');
  await app.see('备料', PANEL);
  await expect.poll(() => readFileSync(app.find('码字.toml'), 'utf8')).toContain('typed = 11');
  await app.browser.keys(['Shift', 'Home']);
  await app.see('改写', '[role=toolbar]');
  await app.click('改写', '[role=toolbar]');
  await app.fill('模型的回复', reply);
  await app.click('看改动');
  await app.see('一盏盏', `${DIALOG} ins`);
  return app;
}

test("a pasted draft fills the sample's next chapter, and a second one waits as a candidate", async () => {
  const app = await launch();
  await app.openSample();
  await ask(app, '13', '第13章');
  await app.click('请模型按章纲起草', PANEL);
  await app.fill('篇幅（字）', '２３４５');
  await app.click('看看要发出的内容');
  await app.see('2345', `${DIALOG} pre`);
  await app.click('复制提示词');
  await app.see('已复制', DIALOG);
  await app.click('为本书另存一份模板');
  await app.see('设定/提示词/写稿.md', DIALOG);
  await app.click('关闭');

  await pasteDraft(app, FIRST);
  await app.see(FIRST, MANUSCRIPT);
  const chapter = () => readFileSync(app.find('0013 业主本人.txt'), 'utf8');

  await pasteDraft(app, SECOND);
  await app.see('雪', `${DIALOG} ins`);
  expect(await app.text(`${DIALOG} del`)).toBe('雨');
  expect(await app.text(DIALOG)).toContain('<b>灯</b>');
  await app.click('丢弃');
  await app.see('已丢弃候选稿');
  expect(chapter()).toContain(FIRST);

  await app.click('撤销');
  await app.click('查看', PANEL);
  await app.click('采用');
  await app.see(SECOND, MANUSCRIPT);
  expect(chapter()).not.toContain(FIRST);
});

test('a rewrite replaces the selection alone, and counts as generated', async () => {
  const app = await askForRewrite('灯一盏盏灭了。');
  await app.click('采用');
  await expect.poll(() => readFileSync(app.find('0001.txt'), 'utf8')).toMatch(/船到江心。\s+灯一盏盏灭了。\s*$/);
  await expect.poll(() => readFileSync(app.find('码字.toml'), 'utf8')).toMatch(/typed = 11.*generated = 3/);
  await app.click('撤销');
  await app.see('灯忽然灭了。', MANUSCRIPT);
});

test('a rewrite of a passage that has changed meanwhile is refused', async () => {
  const app = await askForRewrite('灯一盏盏灭了。');
  const path = app.find('0001.txt');
  writeFileSync(path, readFileSync(path, 'utf8').replace('忽然灭了', '还亮着'));
  await app.see('灯还亮着', MANUSCRIPT);
  await app.see('这一处的正文已经变了', DIALOG);
  expect(readFileSync(path, 'utf8')).not.toContain('一盏盏');
});

test('a streamed draft that is stopped is kept, says why, and is continued', async () => {
  const app = await launch();
  await app.openSample();
  await connect(app, ['<novel>雨停了。檐下的灯', '<novel>还亮着。</novel>']);
  await ask(app, '13', '第13章');
  await app.click('请模型按章纲起草', PANEL);
  // Until the prompt has come, the only control with that word is the one that opens the dialog.
  await app.see('看看要发出的内容', DIALOG);
  await app.click('起草');
  await app.see('雨停了。', DIALOG);
  await app.click('停下');
  await app.see('没写完', DIALOG);
  await app.click('接着写');
  await app.see('从候选稿断掉的地方', DIALOG);
  await app.click('接着写');
  await app.see('雨停了。檐下的灯还亮着。', MANUSCRIPT);
});
