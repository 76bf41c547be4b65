import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';

const TITLES = ['起锚', '灯下', '<b>回头岸</b>', '靠港'];
const NOVEL = TITLES.map(
  (title, index) =>
    `第${index + 1}章 ${title}\n\n${'水声渐急，没有人说话。\n'.repeat(20)}水下有人敲了${index + 1}下船板。\n`,
).join('\n');

test('endings are tagged by keyboard, and a mark leads to its chapter', async () => {
  const app = await launch();
  await app.click('导入已有的稿子');
  await app.desktop.choose('选择要导入的文件', app.file('夜航船.txt', NOVEL));
  await app.see('靠港', '[role=dialog]');
  await app.fill('已发布到第几章', '0');
  await app.click('导入');
  await app.see('导入完成');
  await app.click('追读');
  await app.click('还有4章的结尾没标钩子');

  const presses = [
    [1, 'q'],
    [2, 'ArrowRight'],
    [3, 'ArrowLeft'],
    [2, 'a'],
    [3, 'z'],
    [4, 'n'],
  ] as const;
  for (const [chapter, key] of presses) {
    await app.see(`敲了${chapter}下`, 'blockquote');
    await app.browser.keys(key);
  }
  await app.see('标了 4 章');
  expect(JSON.parse(readFileSync(app.find('批注/0002.json'), 'utf8'))).toMatchObject({
    marks: { hook: { type: '危机钩', strength: 'medium', by: 'author' } },
  });
  await app.click('回到图表');
  await app.see('连续3章以危机钩收尾');

  await app.browser.$('[data-drawn]').waitForExist();
  // Five columns: the import began the next chapter.
  const third = await app.browser.execute(() => {
    const box = (selector: string) => document.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
    const [lane, title] = [box('[data-lane=钩子]'), box('[data-lane=钩子] header')];
    return {
      x: Math.round(title.right + ((lane.right - title.right) * 2.5) / 5),
      y: Math.round(lane.top + lane.height / 12),
    };
  });
  await app.browser.action('pointer').move(third).perform(true);
  await app.see('第3章 <b>回头岸</b>', '[data-drawn]');
  await app.see('危机 · 弱', '[data-drawn]');
  await app.browser.action('pointer').move(third).down().up().perform();
  await app.see('敲了3下', '.cm-content');
});
