import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from './harness';

const NOVEL = ['起锚', '灯下', '回头岸']
  .map((title, index) => `第${index + 1}章 ${title}\n\n${`船过${title}，水声渐急，没有人说话。\n`.repeat(20)}`)
  .join('\n');

test('a novel chosen in the file dialog becomes a new book', async () => {
  const app = await launch();
  await app.click('导入已有的稿子');
  await app.desktop.choose('选择要导入的文件', app.file('夜航船.txt', NOVEL));
  await app.see('回头岸', '[role=dialog]');
  await app.click('导入');
  await app.see('接着写第4章');
  await app.see('开始写');
  await app.click('回头岸');
  await app.see('船过回头岸', '.cm-content');
  await app.see('这一章已经发布');
  expect(readFileSync(app.find('夜航船/正文/0002 灯下.txt'), 'utf8')).toContain('船过灯下');
});

test('a table of threads dropped on an open book joins it', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.desktop.drop(
    app.file('伏笔表.md', '| 编号 | 内容 | 埋设章节 |\n|---|---|---|\n| F1 | 舱底的第二盏灯 | 1 |\n'),
  );
  await app.see('伏笔表.md', '[role=dialog]');
  await app.click('导入');
  await app.see('导入完成');
  expect(readFileSync(app.find('设定/伏笔.md'), 'utf8')).toContain('舱底的第二盏灯');
});

test('the author changes a kind and a column, and then takes one side of a clash', async () => {
  const app = await launch();
  const choose = async (select: string, option: string) => {
    await app.click(select);
    await app.click(option);
  };
  const confirm = async (expected: string) => {
    await app.see(expected, '[role=dialog] [aria-busy=false]');
    await app.click('导入', '[role=dialog] footer');
    await app.browser.$('[role=dialog] nav').waitForExist({ reverse: true });
    return readFileSync(app.find('设定/伏笔.md'), 'utf8');
  };
  await app.newBook('夜航船');
  await app.desktop.drop(app.file('世界观.md', '|编号|那件事|埋设章|\n|-|-|-|\n|F1|舱底的灯|1|\n|F2|断了的橹|2|\n'));
  await choose('类别', '伏笔');
  await choose('“那件事”列的含义', '内容');
  expect(await confirm('断了的橹')).toMatch(/F1 \| 舱底的灯/);

  await app.desktop.drop(app.file('伏笔.md', '|编号|内容|埋设章|\n|-|-|-|\n|F1|桅顶的灯|1|\n|F2|丢了的橹|2|\n'));
  await app.click('桅顶的灯');
  await app.see('桅顶的灯', '[aria-pressed=true]:has(mark)');
  const table = await confirm('桅顶的灯');
  expect(['桅顶的灯', '舱底的灯', '断了的橹', '丢了的橹'].filter((row) => table.includes(row))).toEqual([
    '桅顶的灯',
    '断了的橹',
  ]);
});

test('the author says that a closing note is story, and declines an update', async () => {
  const app = await launch();
  const confirm = async (chosen: string) => {
    await app.see(chosen, '[role=dialog] [aria-busy=false] section [aria-pressed=true]');
    await app.click('导入', '[role=dialog] footer');
    await app.browser.$('[role=dialog] nav').waitForExist({ reverse: true });
  };
  await app.newBook('夜航船');
  await app.desktop.drop(app.file('夜航船.txt', NOVEL.replaceAll('\n\n第', '\n（本卷完）\n\n第')));
  await app.click('正文之外');
  await app.see('（本卷完）', 'blockquote');
  await app.click('是正文');
  await app.browser.$('[role=dialog] section [aria-pressed=true]:last-child').waitForExist();
  await confirm('是正文');
  expect(readFileSync(app.find('正文/0002 灯下.txt'), 'utf8')).not.toContain('不计入正文');

  const table = '|编号|内容|\n|-|-|\n|F1|舱底的灯|\n';
  await app.desktop.drop(app.file('伏笔.md', table));
  await app.see('舱底的灯', '[role=dialog] [aria-busy=false]');
  await app.click('导入', '[role=dialog] footer');
  await app.browser.$('[role=dialog] nav').waitForExist({ reverse: true });
  await app.desktop.drop(app.file('伏笔.md', table.replace('舱底', '桅顶')));
  await app.see('桅顶的灯', '[aria-pressed=true]:has(mark)');
  await app.click('舱底的灯');
  await confirm('舱底的灯');
  expect(readFileSync(app.find('设定/伏笔.md'), 'utf8')).toContain('舱底的灯');
});

test('the page cannot import a file that the author did not hand over', async () => {
  const app = await launch();
  const choices = { pasted: '', prefer_theirs: false, exceptions: [], overruled: [], start_next: false, files: [] };
  const request = { sources: [app.file('日记.txt', NOVEL)], ...choices };
  const ask = `return __TAURI_INTERNALS__.invoke('run', arguments[0]).catch((fault) => fault.code)`;
  expect(await app.browser.execute(ask, { name: 'preview_import', inputs: { request } })).toBe('path_not_granted');
});

test('the author picks one of two versions, and leaves a folder out', async () => {
  const app = await launch();
  const story = (place: string) => `他到了${place}，回头看她。“天黑以前，我们得过河。”\n`.repeat(60);
  for (const number of [1, 2]) {
    app.file(`夜航船/v1/第${number}章 旧渡.txt`, story('旧渡').repeat(number));
    app.file(`夜航船/v2/第${number}章 新港.txt`, story('新港').repeat(number));
  }
  const card = app.file('夜航船/人物/林夜.md', '# 林夜\n- 身份：船夫\n');
  await app.desktop.drop(dirname(dirname(card)));
  await app.see('他到了新港', '[aria-pressed=true]');
  await app.see('1', '[data-state=concerns] b');
  await app.click('他到了旧渡');
  await app.see('0', '[data-state=concerns] b');
  await app.click('个人物');
  await app.see('船夫', '[role=dialog] section');
  await app.click('文件夹');
  await app.click('人物 不导入');
  await app.see('0', '[aria-busy=false] [data-state=people] b');
  await app.click('导入', '[role=dialog] footer');
  await app.see('接着写第3章');
  expect(readFileSync(app.find('正文/0002 旧渡.txt'), 'utf8')).toContain('他到了旧渡');
});
