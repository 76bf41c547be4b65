import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';

const PANEL = 'aside';
const TEXT = '船到江心，灯忽然灭了。\n阿七摸黑爬上桅杆，发誓天亮前找出点灯的人。\n水下有人敲了三下船板。';
const READING = JSON.stringify({
  hook: { type: '危机钩', strength: 'strong', quote: '水下有人敲了三下船板。' },
  conflict: false,
  reasons: { conflict: '只是行船' },
  issues: [{ kind: '人物一致性', quote: '摸黑爬上桅杆', description: '阿七怕高', suggestion: '让他留在甲板上' }],
  summary: '江心灯灭。',
});

async function readChapter(from: 'paste' | 'file') {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write(TEXT);
  await app.click('写好了，去审稿', PANEL);
  await app.click('请模型审读', PANEL);
  if (from === 'paste') {
    await app.fill('模型的回复', READING);
    await app.click('采用');
  } else {
    await app.click('从文件读入');
    await app.desktop.choose('导入审读结果', app.file('审读.json', `\uFEFF${READING}\r\n`));
  }
  await app.see('只是行船', PANEL);
  return app;
}

test('three lines become the plan, and bring a forecast whose factors flip', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.fill('核心事件', '阿七在江心丢了船灯');
  await app.see('24%', PANEL);
  await app.click('没有冲突', PANEL);
  await app.see('30%', PANEL);
  expect(readFileSync(app.find('章节规划.md'), 'utf8')).toContain('核心事件：阿七在江心丢了船灯');
});

test("the author's passages correct a pasted reading, and its issue fills the corrections log", async () => {
  const app = await readChapter('paste');
  await app.click('确实有错', PANEL);
  await app.click('记下');
  await app.see('已记入修正记录', PANEL);
  expect(readFileSync(app.find('修正记录.md'), 'utf8')).toMatch(/人物一致性.*阿七怕高.*让他留在甲板上/);

  await app.write('');
  await app.browser.keys(['Shift', 'Home']);
  await app.click('就是选中的这段', PANEL);
  await app.see('去定稿', PANEL);
  await app.see('兑现', '[role=toolbar]');
  await app.click('兑现', '[role=toolbar]');
  await app.click('线索', '[role=toolbar]');
  await app.see('线索兑现', PANEL);
  await app.see('100', PANEL);
});

test('a failing chapter is recorded as is, and accepted again after a small edit', async () => {
  const app = await readChapter('file');
  await app.click('不改了', PANEL);
  await app.click('照原样记录', PANEL);
  await app.see('未通过，照原样记录', PANEL);

  await app.write('\n没人应。');
  await app.click('沿用原来的审稿', PANEL);
  await app.see('第1章已定稿', PANEL);
});
