import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';

const STATE = 'section[aria-label=状态]';
const LIST = 'nav[aria-label=记忆]';

test('a value is traced, corrected at a chapter and pinned, and two people are merged and parted', async () => {
  const app = await launch();
  await app.openSample();
  await app.click('记忆');
  await app.click('管九斤', LIST);
  await app.fill('看到第几章', '1');
  await app.see('漱石真人住的是丁字洞', STATE);

  await app.fill('看到第几章', '11');
  await app.click('更正“封条”');
  await app.fill('应当是', '九张');
  await app.click('保存');
  await app.see('九张', STATE);
  expect(readFileSync(app.find('批注/0011.json'), 'utf8')).toContain('九张');
  await app.click('把“封条”钉进备料');
  await app.click('总览', LIST);
  await app.see('九张', 'section[aria-label=钉在备料里]');

  await app.click('卜迟', LIST);
  await app.click('合并');
  await app.click('侯得禄');
  await app.click('合并');
  await app.see('卜迟', 'section[aria-label=并入的名字]');
  expect(await app.text(LIST)).not.toContain('卜迟');
  await app.click('分开');
  await app.see('卜迟', LIST);

  await app.click('人物卡');
  await app.click('历章状态');
  await app.see('出场', 'section[aria-label=侯得禄]');
});

test('leaving a book forgets the chapter that its memory was shown at', async () => {
  const app = await launch();
  await app.openSample();
  await app.click('记忆');
  await app.click('管九斤', LIST);
  await app.fill('看到第几章', '1');
  await app.see('漱石真人住的是丁字洞', STATE);

  await app.click('书架');
  await app.click('仙人欠租');
  await app.click('记忆');
  await app.click('管九斤', LIST);
  await app.see('封条', STATE);
  expect(await app.browser.$('[aria-label=看到第几章]').getValue()).not.toBe('1');
});
