import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from './harness';

const DIALOG = '[role=dialog]';
const LIST = 'nav[aria-label=记忆]';
const FACTS = 'section[aria-label=记住的事]';
const GRAPH = '[role=group][aria-label=关系图]';

const fact = (about: string, aspect: string, text: string, quote: string, rest = {}) => ({
  about,
  kind: '人物',
  aspect,
  text,
  quote,
  ...rest,
});
const set = (path: string, value: string, quote: string) => ({ op: 'set', path: `characters.${path}`, value, quote });
const plant = (path: string, detail: string, quote: string) => ({
  op: 'foreshadow',
  path,
  value: 'planted',
  detail,
  quote,
});

/** What a model finds in each chapter. The chapter's prose is made of its quotations. */
const MEMORIES = [
  {
    facts: [
      fact('', '时间', '霜降前夜', '霜降前夜，船离了渡口。'),
      fact('沈棠', '外貌', '沈棠穿一件青布衫', '沈棠穿一件青布衫，立在船头。'),
      fact('沈棠', '秘密', '沈棠是逃出来的灯户', '没人知道沈棠是逃出来的灯户。', { known_by: ['沈棠'] }),
    ],
    ops: [
      set('沈棠.身份', '船客', '沈棠是最后一个上船的客人。'),
      set('陆九.身份', '艄公', '艄公陆九收了她三文钱。'),
      plant('舱底的第二盏灯', '不知是谁点的', '舱底还亮着第二盏灯。'),
    ],
  },
  {
    facts: [fact('陆九', '承诺', '陆九答应送沈棠过黑水滩', '陆九说三日之内送她过黑水滩。', { due: '三日之内' })],
    ops: [
      set('沈棠.关系.陆九', '救命恩人', '陆九把沈棠从水里捞了上来。'),
      set('蓑衣客.身份', '搭船人', '半夜又上来一个蓑衣客。'),
      plant('舱底那第二盏灯', '不知是谁点的', '那盏灯一夜也没有灭。'),
    ],
  },
  {
    facts: [
      fact('沈棠', '外貌', '沈棠换了蓑衣', '沈棠换了蓑衣，坐进舱里。', {
        replaces: '沈棠穿一件青布衫',
        because: '衣裳湿透了',
      }),
      fact('沈棠', '秘密', '沈棠是逃出来的灯户', '陆九看见了她腕上灯户的烙印。', { known_by: ['陆九'] }),
      fact('蓑衣客', '同一', '韩照', '蓑衣客摘下斗笠，原来是韩照。'),
    ],
    ops: [
      { op: 'foreshadow', path: 'V1', value: 'advanced', detail: '灯油是新添的', quote: '第二盏灯的灯油是新添的。' },
    ],
  },
].map((found, index) => ({ chapter: index + 1, summary: `船行第${index + 1}夜。`, ...found }));

const NOVEL = MEMORIES.map(({ chapter, facts, ops }) => {
  const lines = [...facts, ...ops].map(({ quote }) => quote);
  return `第${chapter}章 水程\n\n${lines.join('\n')}\n${'水声渐急，没有人说话。\n'.repeat(20)}`;
}).join('\n');

const replyOf = (chapters: typeof MEMORIES) => JSON.stringify({ chapters, digests: [] });

async function beginMovingIn() {
  const app = await launch();
  await app.click('导入已有的稿子');
  await app.desktop.choose('选择要导入的文件', app.file('夜航船.txt', NOVEL));
  await app.see('水程', DIALOG);
  await app.click('导入');
  await app.see('接着写第4章');
  await app.click('记忆', 'nav');
  await app.click('开始补记忆');
  await app.see('复制第1–3章的提示词', DIALOG);
  return app;
}

async function moveIn() {
  const app = await beginMovingIn();
  await app.paste(replyOf(MEMORIES));
  await app.click('完成');
  return app;
}

test('a reply that is cut off keeps its whole chapters, and neither a fault nor Esc loses what was pasted', async () => {
  const app = await beginMovingIn();
  await app.paste('抱歉，太长了。');
  await app.see('没有一章是完整的', DIALOG);
  await app.browser.keys('Escape');
  await app.click('开始补记忆');
  await app.click('没有收下的回复');
  await app.see('抱歉，太长了。', DIALOG);

  await app.paste(replyOf(MEMORIES).slice(0, -200));
  await app.see('记下了第1–2章，4 条事实', DIALOG);
  await app.see('缺第3章', DIALOG);
  await app.see('复制第3章的提示词', DIALOG);
  await expect.poll(() => app.browser.execute(() => document.activeElement?.textContent)).toBe('复制提示词');
  await app.click('复制提示词');
  await expect.poll(() => app.desktop.clipboard()).toContain('蓑衣客摘下斗笠');
  await app.paste(replyOf(MEMORIES.slice(2)));
  await app.see('已记下 3 / 3 章', DIALOG);
  await app.see('都在记忆里了', DIALOG);
});

test('facts show on a page, in the timeline, among the secrets and in the graph, as of any chapter', async () => {
  const app = await moveIn();
  await app.click('沈棠', LIST);
  await app.see('起改为：沈棠换了蓑衣（衣裳湿透了）', FACTS);
  await app.click('划掉“沈棠换了蓑衣”');
  await expect.poll(() => app.text(FACTS)).not.toContain('蓑衣');
  await app.click('撤销');
  await app.see('沈棠换了蓑衣', FACTS);

  await app.click('时间线', LIST);
  await app.see('霜降前夜', 'section[aria-label=故事里的时间]');
  await app.see('期限：三日之内', 'section[aria-label=还没兑现的约定]');

  await app.click('关系与秘密', LIST);
  await app.click('谁知道什么');
  await app.see('陆九 第3章起');
  await app.click('陆九', '[aria-label=看谁知道的]');
  await app.fill('看到第几章', '1');
  await app.see('灯户', 'section[aria-label=陆九还不知道的]');

  await app.click('关系图');
  await app.see('到这一章还没有');
  await app.click('下一次变化');
  await app.see('救命恩人', GRAPH);
  await app.click('沈棠', GRAPH);
  await app.see('青布衫', FACTS);
  expect(await app.text(FACTS)).not.toContain('蓑衣');
  await app.click('青布衫', FACTS);
  await app.see('立在船头', '.cm-content');
});

test('proposed merges of people and of threads are taken, and a thread says what is known now', async () => {
  const app = await moveIn();
  await app.see('原来是韩照', 'section[aria-label=也许是同一个]');
  await app.click('不是一回事');
  await expect.poll(() => app.text('main')).not.toContain('也许是同一个');
  await app.click('撤销');
  await app.click('合并，叫“韩照”');
  await app.see('已把“蓑衣客”并入“韩照”');
  await app.see('韩照', LIST);
  expect(await app.text(LIST)).not.toContain('蓑衣客');

  await app.click('伏笔', 'nav');
  await app.see('眼下：灯油是新添的', '[role=table]');
  await app.click('1 对像是重复');
  await app.click('并入“V1”');
  await app.see('没有重复的了', DIALOG);
  await app.click('完成');
  expect(readFileSync(app.find('设定/伏笔.md'), 'utf8')).not.toContain('舱底那第二盏灯');

  await app.click('舱底的第二盏灯', '[role=table]');
  await app.see('正文最近一次提到', DIALOG);
  await app.click('章 水程');
  await app.see('第二盏灯', '.cm-content');
  await expect.poll(() => app.text(DIALOG)).toBe('');
});

test('a service moves the whole book in with one run', async () => {
  const server = createServer((request, response) => {
    const choice = { delta: { content: replyOf(MEMORIES) }, finish_reason: 'stop' };
    request.resume();
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(`data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const app = await beginMovingIn();
  await app.click('交给模型服务');
  await app.click('去选服务');
  await app.click('添加服务');
  await app.click('其他服务');
  await app.fill('名称', '试笔');
  await app.fill('服务地址', `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  await app.fill('模型', 'mock');
  await app.click('保存');
  await app.see('我的服务', 'main');
  await app.click('批量');
  await app.see('没记下的全部', 'main');
  await app.click('开始', 'main');
  await app.see('3 章记进了记忆', 'main');
  await app.click('用量');
  await app.click('最近的调用');
  await app.see('补记忆', 'tbody');
  await app.click('批量');
  await app.click('去看记忆');
  await app.see('沈棠', LIST);
});
