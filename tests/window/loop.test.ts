import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from './harness';

const PANEL = 'aside';
const RAIL = 'nav[aria-label=主导航]';
/** Each screen, and words that it shows once chapter 13 is final. */
const SCREENS = {
  大纲: '天是租来的',
  设定: '管九斤',
  记忆: '记到第13章',
  伏笔: '冬至前',
  追读: '13 章',
  欠账: '第13章',
  模型: '复制粘贴，就能用模型',
  写作: '第13章已定稿',
};
const TEXT = [
  '半夜，管九斤掀开了腌菜缸。',
  '她把压菜石翻过来，终于看清了上面的字：原来这就是笸箩山的界碑。',
  '天一亮，她带着霍连璧去了县衙。税吏翻开户册，忽然不说话了。',
  '管家户下，怎么还有一口人？',
];

test('the sample goes round the loop and through every screen, and its text and records outlast the app', async () => {
  const app = await launch();
  const record = (name: string) => JSON.parse(readFileSync(app.find(`记录/${name}.json`), 'utf8')) as unknown;
  await app.openSample();

  await app.see('需修改或破例', PANEL);
  await app.click('立约破例', PANEL);
  await app.click('立约并定稿');
  await app.see('第12章已定稿', PANEL);

  await app.click('下一章', PANEL);
  await app.see('界碑', PANEL);
  await app.see('第12章欠的微兑现', PANEL);
  await app.write(TEXT.join('\n'));
  await app.click('写好了，去审稿', PANEL);

  await app.see('先选一种钩子', PANEL);
  await app.click('悬念', '[aria-label=章末的钩子]');
  await app.click('弱', '[aria-label=力度]');
  await app.click('信息兑现', PANEL);
  await app.fill('留给明天的话', '定钱的户籍是谁上的');
  await app.click('确认，看评分', PANEL);
  await app.click('破例', PANEL);
  await app.click('只立约');
  await app.see('撤回', PANEL);
  await app.click('去定稿', PANEL);
  await app.fill('本章摘要', '九斤翻出界碑，告到县衙。');
  await app.click('定稿本章', PANEL);
  await app.see('第13章已定稿', PANEL);

  const stops = await app.browser.$$(`${RAIL} > [aria-current]`).map((stop) => stop.getText());
  expect(stops.toSorted()).toEqual(Object.keys(SCREENS).toSorted());
  for (const [screen, words] of Object.entries(SCREENS)) {
    await app.click(screen, RAIL);
    await app.see(words, 'main');
  }

  await app.restart();
  await app.see('第13章已定稿', PANEL);
  await app.see('定钱的户籍是谁上的', PANEL);
  for (const line of TEXT) await app.see(line, '.cm-content');
  expect(readFileSync(app.find('0013 业主本人.txt'), 'utf8')).toContain(TEXT.join('\n'));
  expect(record('0012')).toMatchObject({ contracts: [{ constraint_type: 'SOFT_MICROPAYOFF', due_chapter: 17 }] });
  expect(record('0013')).toMatchObject({
    contracts: [{ constraint_type: 'SOFT_HOOK_STRENGTH' }],
    reading: {
      summary: '九斤翻出界碑，告到县衙。',
      hook: { type: '悬念钩', strength: 'weak', by: 'author' },
      micropayoffs: [{ type: '信息兑现' }],
    },
  });
});

test('in the smallest window, every screen keeps the rail and the status bar in sight', async () => {
  const app = await launch();
  await app.openSample();
  await app.resize(1024, 600);
  const outOfSight = () =>
    app.browser.execute(
      (parts) =>
        [...document.querySelectorAll<HTMLElement>(parts)]
          .filter((part) => {
            const { right, bottom } = part.getBoundingClientRect();
            return Math.floor(right) > innerWidth || Math.floor(bottom) > innerHeight;
          })
          .map((part) => part.innerText),
      `${RAIL} button, main > *, main + footer > *`,
    );
  for (const screen of Object.keys(SCREENS)) {
    await app.click(screen, RAIL);
    await app.see(screen, `${RAIL} [aria-current=page]`);
    await expect.poll(() => app.text('main')).not.toBe('');
    expect(await outOfSight(), screen).toEqual([]);
  }
});
