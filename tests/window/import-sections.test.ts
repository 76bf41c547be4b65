import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';

const PLAN = `# 开书方案

## 简介
更夫上了一条没有船家的船。

## 世界观
河有九道弯。

## 主要人物
### 沈照
- 身份：更夫

## 杂记
撑船的那个叫卡洛，怕黑。
`;

test('pasted text is sorted by section, and the author and a model each move one', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.click('作品菜单');
  await app.click('粘贴文字导入…');
  await app.fill('把文字粘贴到这里', PLAN);
  await app.click('预览');
  await app.see('1 个人物', '[role=dialog] [aria-busy=false]');
  await app.click('请模型归类');
  await app.see('请模型给', '[role=dialog]');
  const sections = [
    { line: 13, quote: '杂记', kind: '人物', name: '卡洛' },
    { line: 1, quote: '河神是他父亲', kind: '世界观' },
  ];
  await app.paste(JSON.stringify({ sections }));
  await app.see('河神是他父亲', '[role=dialog] [aria-busy=false]');
  await app.see('2 个人物', '[role=dialog] [aria-busy=false]');
  await app.click('“简介”的类别');
  await app.click('大纲', '[role=listbox]');
  await app.see('大纲/主线大纲.md', '[role=dialog] [aria-busy=false]');
  await app.click('导入', '[role=dialog] footer');
  await app.see('导入完成');
  const read = (path: string) => readFileSync(app.find(path), 'utf8');
  expect(read('设定/世界观.md')).toContain('九道弯');
  expect(read('大纲/主线大纲.md')).toContain('没有船家');
  expect(read('设定/人物/卡洛.md')).toContain('怕黑');
});
