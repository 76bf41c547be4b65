import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from './harness';
import type { App } from './harness/app';

const RAIL = 'nav[aria-label=主导航]';
const DIALOG = '[role=dialog]';
const BOXES = [
  ['the usual box', '.cm-content'],
  ['the plain box', 'textarea[lang=zh-CN][aria-label=正文]'],
] as const;

const read = (app: App, ending: string) => readFileSync(app.find(ending), 'utf8');

/** All that the files hold in any folder of this name. */
function textsIn(app: App, folder: string) {
  const entries = readdirSync(app.desktop.home, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile() && entry.parentPath.includes(folder));
  return files
    .flatMap(({ parentPath, name }) => (name.startsWith('.') ? [] : readFileSync(join(parentPath, name), 'utf8')))
    .join();
}
const rescued = (app: App) => textsIn(app, '未保存的文字');

/** Holds the book's lock as another program would. Returns the way to let go. */
async function holdLock(app: App) {
  const holder = spawn('flock', [app.find('.fumai/lock'), 'sh', '-c', 'echo held; cat']);
  const release = () => void holder.stdin.end();
  onTestFinished(release);
  await once(holder.stdout, 'data');
  return release;
}

async function writeIn(app: App, box: string, text: string) {
  await app.newBook('夜航船');
  if (box !== '.cm-content') {
    await app.click('字体与版式');
    await app.click('兼容输入模式');
    await app.browser.keys('Escape');
    await app.browser.$('[aria-label=字体与版式][role=dialog]').waitForExist({ reverse: true });
  }
  await app.browser.$(box).click();
  await app.type(text);
}

const shown = (app: App, box: string) =>
  app.browser.execute((box) => {
    const element = document.querySelector(box);
    if (element instanceof HTMLTextAreaElement) return element.value;
    return Array.from(element?.children ?? [], (line) => line.textContent).join('\n');
  }, box);

const compose = (app: App, event: string) =>
  app.browser.execute((event) => {
    document.activeElement?.dispatchEvent(new CompositionEvent(event, { bubbles: true }));
  }, event);

test('typing while another program holds the book is shown and rescued, until the book takes it', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('');
  const release = await holdLock(app);
  await app.write('头一句。');
  await app.see('已另存在');
  await app.type('又一句。');
  await expect.poll(() => rescued(app)).toContain('头一句。又一句。');
  expect(await app.browser.$$(':is([role=status], [role=alert]):has(> svg)').length).toBe(1);
  await app.click('新的一章');
  await app.see('请稍候');
  release();
  await expect.poll(() => read(app, '正文/0001.txt')).toContain('头一句。又一句。');
  await expect.poll(() => rescued(app)).toBe('');
  await app.see('已保存');
});

test.each(['left', 'closed'])('a book that another program holds can be %s, and gives the text back', async (way) => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('');
  const release = await holdLock(app);
  await app.write('没存上的一句。');
  if (way === 'left') await app.click('回到书架').then(() => app.see('新建作品'));
  else await app.askToClose().then(() => app.closed());
  expect(rescued(app)).toContain('没存上的一句。');
  // The save that is still waiting must die before the lock is free, or it might land after all.
  await app.restart(release);
  if (way === 'left') await app.click('夜航船');
  await app.see('找回来了');
  expect(textsIn(app, '冲突副本')).toContain('没存上的一句。');
  expect(read(app, '正文/0001.txt')).not.toContain('没存上的一句。');
});

test.each(BOXES)('a paragraph added by another program never moves the cursor of %s', async (_, box) => {
  const app = await launch();
  await writeIn(app, box, '天还没有亮。\n他走到河边。');
  await app.browser.keys('ArrowLeft');
  await expect.poll(() => read(app, '正文/0001.txt')).toContain('他走到河边。');

  // With the lock held, the outside edit is sure to meet a save that is under way, later keys and a composition.
  const release = await holdLock(app);
  await app.type('，看见');
  await app.see('已另存在');
  writeFileSync(app.find('正文/0001.txt'), '第1章\n\n雾很大。\n天还没有亮。\n他走到河边。');
  await app.type('一条');
  await compose(app, 'compositionstart');
  await app.type('𠮷祥');
  release();
  await expect.poll(() => read(app, '正文/0001.txt')).toMatch(/雾很大。[^]*看见一条/);
  await compose(app, 'compositionend');
  await expect.poll(() => shown(app, box)).toContain('雾很大。');
  await app.type('号');

  const whole = '雾很大。\n天还没有亮。\n他走到河边，看见一条𠮷祥号。';
  expect(await shown(app, box)).toBe(whole);
  await expect.poll(() => read(app, '正文/0001.txt')).toBe(`第1章\n\n${whole}`);
  expect(textsIn(app, '冲突副本')).toBe('');
});

test('a title typed during an outside edit is kept', async () => {
  const app = await launch();
  await writeIn(app, '.cm-content', '天还没有亮。');
  await expect.poll(() => read(app, '正文/0001.txt')).toContain('天还没有亮。');
  const release = await holdLock(app);
  await app.fill('章节标题', '——');
  await app.see('已另存在');
  writeFileSync(app.find('正文/0001.txt'), '第1章\n\n雾很大。\n天还没有亮。');
  await app.type('归来');
  release();
  await expect.poll(() => read(app, '归来.txt')).toBe('第1章 ——归来\n\n雾很大。\n天还没有亮。');
  await app.see('雾很大。', '.cm-content');
});

test('typing stays in its chapter when another program puts a chapter before it', async () => {
  const app = await launch();
  await writeIn(app, '.cm-content', '他走到河边');
  await expect.poll(() => read(app, '正文/0001.txt')).toContain('他走到河边');
  const release = await holdLock(app);
  const first = app.find('正文/0001.txt');
  renameSync(first, join(dirname(first), '0002.txt'));
  writeFileSync(first, '第1章 开篇\n\n另起的一章。');
  release();
  await app.see('第2章', 'main header:has(textarea)');
  await app.type('，坐下。');
  await expect.poll(() => read(app, '0002.txt')).toContain('他走到河边，坐下。');
  expect(read(app, '正文/0001.txt')).toBe('第1章 开篇\n\n另起的一章。');
});

test('undoing a change of the book leaves the cursor in its sentence', async () => {
  const app = await launch();
  await writeIn(app, '.cm-content', '玉简亮了。\n他走到河边。');
  await app.browser.keys('ArrowLeft');
  await app.desktop.xdotool('key', 'ctrl+h');
  await app.fill('要找的字词', '玉简');
  await app.fill('替换为', '那块玉佩');
  await app.click('替换 1 处');
  await app.see('那块玉佩亮了', '.cm-content');
  const typeOn = async (text: string) => {
    await app.browser.execute(() => document.querySelector<HTMLElement>('.cm-content')?.focus());
    await app.type(text);
  };
  await typeOn('，坐');
  await app.click('撤销');
  await app.see('玉简亮了', '.cm-content');
  await typeOn('下');
  await expect.poll(() => read(app, '正文/0001.txt')).toBe('第1章\n\n玉简亮了。\n他走到河边，坐下。');
});

test('a document takes up an outside edit around the cursor', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.click('设定', RAIL);
  await app.click('世界观');
  await app.write('东边是海，南边是');
  await expect.poll(() => read(app, '世界观.md')).toContain('南边是');
  writeFileSync(app.find('世界观.md'), '北边是山。\n东边是海，南边是\n西边是沙。');
  await app.see('北边是山。', '.cm-content');
  await app.type('河。');
  await expect.poll(() => read(app, '世界观.md')).toBe('北边是山。\n东边是海，南边是河。\n西边是沙。');
});

test('a card’s row with no label is named, and holds up neither the card nor the book', async () => {
  const app = await launch();
  await app.openSample();
  await app.click('设定', RAIL);
  await app.click('管九斤');
  await app.click('其他', 'main section');
  await app.fill('内容', '左手有伤');
  await app.fill('别名', '九爷');
  await app.see('“管九斤”的人物卡有一项没存上');
  await expect.poll(() => read(app, '人物/管九斤.md')).toContain('九爷');
  await app.click('写作', RAIL);
  await app.click('新的一章');
  await expect.poll(() => readdirSync(dirname(app.find('0012 腌菜.txt'))).join()).toContain('0013');
  await app.click('有一项没存上');
  await app.see('左手有伤');
  await app.click('回到书架');
  await app.see('新建作品');
  expect(rescued(app)).toContain('左手有伤');
});

test('the words of an open dialog outlast a kill, and a discarded dialog leaves none', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.click('伏笔', RAIL);
  for (const words of ['不要的一条', '船底的暗格']) {
    await app.click('添加伏笔');
    await app.fill('内容', words);
    await expect.poll(() => rescued(app)).toContain(words);
    if (words === '不要的一条') await app.click('放弃修改').then(() => expect.poll(() => rescued(app)).toBe(''));
  }
  await app.restart();
  await app.see('找回来了');
  await app.click('对照两份');
  await app.see('船底的暗格', DIALOG);
});

test('words in a dialog’s box for a number are named, and never saved as nothing', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.click('伏笔', RAIL);
  await app.click('添加伏笔');
  await app.fill('内容', '船底的暗格');
  await app.fill('铺垫章', '卷末');
  await app.click('保存');
  await app.see('看不出“卷末”是几', DIALOG);
  await app.fill('铺垫章', '1');
  await app.click('保存');
  await expect.poll(() => read(app, '伏笔.md')).toMatch(/船底的暗格.*\b1\b/);
});

test.each(BOXES)('only typing counts for the day in %s', async (_, box) => {
  const app = await launch();
  await writeIn(app, box, '他说...好...');
  const counts = (typed: number) => expect.poll(() => read(app, '码字.toml')).toContain(`typed = ${typed},`);
  await counts(9);
  await app.browser.keys(['Control', 'a']);
  await app.browser.keys(['Control', 'c']);
  await app.browser.keys(['Control', 'End']);
  await app.browser.keys(['Control', 'v']);
  await expect.poll(() => read(app, '正文/0001.txt')).toContain('好...他说');
  await app.click('一键排版');
  await expect.poll(() => read(app, '正文/0001.txt')).not.toContain('...');
  await app.browser.keys(['Control', 'z']);
  await app.browser.keys(['Control', 'z']);
  await expect.poll(() => read(app, '正文/0001.txt')).not.toMatch(/好.*他说/);
  await app.browser.keys(['Control', 'a']);
  await app.browser.keys('x');
  await app.type('船来了');
  await app.browser.keys('Backspace');
  await counts(12);
});

test('a double click makes one book, and one chapter', async () => {
  const app = await launch();
  const click = (name: string, ...counts: number[]) =>
    app.browser.execute(
      (name, counts) => {
        const buttons = [...document.querySelectorAll('button')];
        const button = buttons.find((each) => (each.ariaLabel ?? each.innerText).trim() === name);
        for (const detail of counts) button?.dispatchEvent(new MouseEvent('click', { bubbles: true, detail }));
        return button?.disabled;
      },
      name,
      counts,
    );
  await app.click('新建作品');
  await app.fill('书名', '夜航船');
  await click('开始写作', 1, 2);
  await app.see('已保存');
  await click('新的一章', 1);
  await app.see('第2章', 'main header:has(textarea)');
  await expect.poll(() => click('新的一章')).toBe(false);
  await click('新的一章', 2);
  await app.click('回到书架');
  await app.see('新建作品');
  expect(readdirSync(join(dirname(app.find('book.toml')), '正文'))).toHaveLength(2);
});

test('the published copy has the words typed just before it was asked for', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('船来了。');
  await app.click('发布本章');
  await app.see('船来了。', DIALOG);
  await app.browser.keys('Escape');
  await app.write('最后一句。');
  await app.click('发布本章');
  await app.click('复制正文');
  await app.see('正文已复制');
  await app.browser.keys('Escape');
  await app.write('\n');
  await app.browser.keys(['Control', 'v']);
  await expect.poll(() => read(app, '正文/0001.txt')).toMatch(/最后一句。[^]*最后一句。/);
});

test('looking at a damaged chapter’s history excuses no action from saving first, and restoring mends it', async () => {
  const app = await launch();
  await app.openSample();
  const file = app.find('0012 腌菜.txt');
  await app.write('存上的一句。');
  await expect.poll(() => readFileSync(file, 'utf8')).toContain('存上的一句。');
  appendFileSync(file, Buffer.from([0xff, 0x0a]));
  await app.write('最后一句。');
  await app.see('已另存在');
  await app.click('历史版本');
  await app.see('恢复到这一版', DIALOG);
  await app.browser.keys('Escape');
  await app.browser.$(`${DIALOG}[data-open]:has(h2)`).waitForExist({ reverse: true });
  await app.click('新的一章');
  await expect.poll(async () => (await app.text()).split('有损坏').length - 1).toBeGreaterThan(1);
  expect(readdirSync(dirname(file)).join()).not.toContain('0013');
  await app.see('“历史版本”', 'main');

  await app.click('历史版本');
  await app.click('恢复到这一版');
  await expect.poll(() => readFileSync(file, 'utf8')).toMatch(/^[^\uFFFD]*最后一句。\s*$/);
});

test('the palette leaves a book that another program holds', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('');
  await holdLock(app);
  await app.write('没存上的一句。');
  await app.desktop.xdotool('key', 'ctrl+k');
  await app.see('回到书架', DIALOG);
  await app.click('回到书架');
  await app.see('新建作品');
  expect(rescued(app)).toContain('没存上的一句。');
});

test('a card’s unsaved boxes are all named, follow a new name, and come back under it', async () => {
  const app = await launch();
  await app.openSample();
  await app.click('设定', RAIL);
  await app.click('管九斤');
  await app.click('其他', 'main section');
  await app.fill('内容', '左手有伤');
  await app.see('有一项没存上', 'main');
  await app.click('改名', 'main');
  await app.fill('新名字', '管十斤');
  await app.click('改 ');
  await app.see('“管十斤”的人物卡有一项没存上：“左手有伤”');
  await app.click('撤销');
  await app.click('管九斤');
  await app.see('“管九斤”的人物卡有一项没存上：“左手有伤”');
  await app.click('重做');
  await app.click('管十斤');
  await app.see('“管十斤”的人物卡有一项没存上');
  await app.fill('别名', '卜迟\n');
  await app.see('“管十斤”的人物卡有 2 项没存上');
  await app.click('删除这个人物', 'main');
  await app.see('已保存', 'main + footer');
  await app.click('回到书架');
  await app.see('新建作品');
  await app.click('仙人欠租');
  await app.see('冲突副本/表单 管十斤的人物卡 (1).txt');
  expect(await app.text(DIALOG)).not.toContain('管九斤');
  expect(textsIn(app, '冲突副本')).toContain('左手有伤');
});

test('an offer to undo does not outlive its book', async () => {
  const app = await launch();
  await app.openSample();
  await app.click('设定', RAIL);
  await app.click('管九斤');
  await app.click('删除这个人物', 'main');
  await app.see('撤销');
  await app.click('回到书架');
  await app.see('新建作品');
  expect(await app.browser.$$('[data-tone=good][role]:not([data-ending-style])').length).toBe(0);
});

test('a comparison is offered only where there are two texts', async () => {
  const app = await launch();
  await writeIn(app, '.cm-content', '他走到河边');
  await expect.poll(() => read(app, '正文/0001.txt')).toContain('他走到河边');
  const file = app.find('正文/0001.txt');
  async function typeDuring(text: string, outsideEdit: () => void) {
    const release = await holdLock(app);
    await app.type(text);
    await app.see('已另存在');
    outsideEdit();
    release();
  }
  await typeDuring('，坐下', () => rmSync(file));
  await app.see('已重新存为');
  expect(await app.text()).not.toContain('对照两份');
  await typeDuring('了。', () => writeFileSync(file, '第1章\n\n他走到河边，坐船。'));
  await app.see('对照两份');
});
