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
const reply = (name: string) => readFileSync(`crates/book/tests/book/replies/${name}`, 'utf8');
const FIRST = '雨停了。檐下的<b>灯</b>还亮着。';
const SECOND = '雪停了。檐下的<b>灯</b>还亮着。';

async function ask(app: App, typed: string, expected: string) {
  await app.desktop.xdotool('key', 'ctrl+k');
  await app.fill('命令面板', typed);
  await app.see(expected, '[role=option][aria-selected=true]');
  await app.desktop.xdotool('key', 'Return');
}

/** Gives the app a service on loopback, whose first reply stalls and whose later ones finish. A null is all thought. */
async function connect(app: App, replies: (string | null)[]) {
  let calls = 0;
  const server = createServer((request, response) => {
    const send = (choice: object) => response.write(`data: ${JSON.stringify({ choices: [choice] })}\n\n`);
    request.resume();
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const content = replies[calls++];
    send({ delta: content === null ? { reasoning_content: '先想想章纲。' } : { content } });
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
    output_limit: null,
  };
  await app.browser.execute("return __TAURI_INTERNALS__.invoke('run', arguments[0])", {
    name: 'save_model',
    inputs: { profile, key: null, language: 'zh' },
  });
}

async function beginDraft(app: App) {
  await ask(app, '13', '第13章');
  await app.click('请模型按章纲起草', PANEL);
  await app.see('看看要发出的内容', DIALOG);
}

async function pasteDraft(app: App, reply: string) {
  await app.click('请模型按章纲起草', PANEL);
  await app.fill('篇幅（字）', '20');
  await app.paste(`<novel>\n${reply}\n</novel>`);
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
  await app.see('看看要发出的内容', DIALOG);
  await app.click('复制提示词');
  await app.see('在等回复', DIALOG);
  await app.paste(reply);
  await app.see('一盏盏', `${DIALOG} ins`);
  return app;
}

test("a pasted draft fills the sample's next chapter, and a second one waits as a candidate", async () => {
  const app = await launch();
  await app.openSample();
  await ask(app, '13', '第13章');
  await app.click('请模型按章纲起草', PANEL);
  await app.click('看看要发出的内容');
  await app.see('篇幅：', `${DIALOG} pre`);
  for (const [typed, length] of Object.entries({ '3千': 3000, '5万': 50000, '２３４５': 2345, '4,000': 4000 })) {
    await app.fill('篇幅（字）', typed);
    await app.see(`篇幅：${length}字`, `${DIALOG} pre`);
  }
  await app.click('复制提示词');
  await app.see('已复制', DIALOG);
  await app.click('为本书另存一份模板');
  await app.see('设定/提示词/写稿.md', DIALOG);
  await app.click('关闭');

  await pasteDraft(app, FIRST);
  await app.see(FIRST, MANUSCRIPT);
  await app.see('初稿已写入', DIALOG);
  await app.click('关闭');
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

test('a chapter is drafted and read in three clicks, and verified with a fourth', async () => {
  const app = await launch();
  await app.openSample();
  await ask(app, '13', '第13章');
  await app.browser.execute(() =>
    addEventListener('click', () => (sessionStorage.clicks = `${sessionStorage.getItem('clicks') ?? ''}|`), true),
  );
  const clicks = () => app.browser.execute(() => sessionStorage.getItem('clicks')?.length);
  async function answer(asked: string, reply: string) {
    await app.click('复制提示词');
    await app.see('在等回复', DIALOG);
    expect(await app.desktop.clipboard()).toContain(asked);
    await app.paste(reply);
  }

  await app.click('请模型按章纲起草', PANEL);
  await answer('现在写第13章', `好的，以下是正文：\n${reply('draft-13.txt')}`);
  await app.see('去掉了 1 行', DIALOG);
  const reading = JSON.parse(reply('reading-13.json')) as { hook: { quote: string } };
  await answer('<chapter>', JSON.stringify({ ...reading, claims: [{ quote: reading.hook.quote, seek: '户册' }] }));
  await app.see('审读已经收下', DIALOG);
  expect(await clicks()).toBe(3);
  await answer('contradictions', '{"contradictions": []}');
  await app.see('没有发现矛盾');
  await app.see('本章做了什么', PANEL);
  expect(await clicks()).toBe(4);
});

test('a refusal is named and kept, as is a reply left in the box, and a pasted draft can be undone', async () => {
  const app = await launch();
  await app.openSample();
  await beginDraft(app);
  await app.paste('抱歉，我无法协助完成这个请求。\n请换一个话题。');
  await app.see('模型没有照办', DIALOG);
  await app.fill('模型的回复', '雨停了，后半还没');
  await app.askToClose();
  await app.closed();

  await app.restart();
  await app.see('已保存');
  await beginDraft(app);
  await app.click('没有收下的回复');
  await app.see('请换一个话题', DIALOG);
  await expect.poll(() => app.browser.$('textarea[aria-label=模型的回复]').getValue()).toBe('雨停了，后半还没');

  await app.paste(reply('draft-13.txt'));
  await app.see('初稿已写入', DIALOG);
  await app.click('撤销');
  await expect.poll(() => app.text(MANUSCRIPT)).not.toContain('九斤');
});

test('a paste that is turned down leaves the box as it was, and a draft that may hold talk waits', async () => {
  const app = await launch();
  await app.openSample();
  await beginDraft(app);
  await app.fill('篇幅（字）', '20');
  await app.fill('模型的回复', '雨停了，后半还没');
  await app.click('看看要发出的内容');
  await app.paste('抱歉，我无法协助完成这个请求。\n请换一个话题。');
  await app.see('模型没有照办', DIALOG);
  await expect.poll(() => readFileSync(app.find('模型回复.json'), 'utf8')).toContain('雨停了，后半还没');

  await app.paste(`${FIRST}\n要不要我帮你补一段？`);
  await app.see('可能混着模型自己的话', DIALOG);
  expect(await app.text(MANUSCRIPT)).not.toContain('雨停了');
});

test('a rewrite that was not accepted waits, through Esc and a kill', async () => {
  const app = await askForRewrite('灯一盏盏灭了。');
  await app.browser.keys('Escape');
  await app.see('1 处改写还没采用', PANEL);
  await app.restart();
  await app.click('查看', PANEL);
  await app.click('采用');
  await app.see('灯一盏盏灭了。', MANUSCRIPT);
  await expect.poll(() => app.text(PANEL)).not.toContain('还没采用');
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
  await beginDraft(app);
  await app.fill('篇幅（字）', '20');
  await app.click('起草');
  await app.see('雨停了。', DIALOG);
  await app.click('停下');
  await app.see('没写完', DIALOG);
  await app.click('接着写');
  await app.see('从候选稿断掉的地方', DIALOG);
  await app.click('接着写');
  await app.see('雨停了。檐下的灯还亮着。', MANUSCRIPT);
});

test('the dialog says that a model is thinking', async () => {
  const app = await launch();
  await app.openSample();
  await connect(app, [null]);
  await beginDraft(app);
  await app.click('起草');
  await app.see('模型在思考', DIALOG);
  await app.click('停下');
  await app.see('篇幅（字）', DIALOG);
});
