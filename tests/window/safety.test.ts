import { once } from 'node:events';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from './harness';
import { binary } from './harness/webkit';

// How soon each save comes is tested on a clock of its own, in ui/editor/draft.test.ts.
test('typing that never pauses is saved as it goes, and outlasts a kill', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.write('起。');
  // Each word is the time at which it was typed.
  await app.browser.execute(() => {
    setInterval(() => {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else inserts text as an input method does
      document.execCommand('insertText', false, `${Date.now()}，`);
    }, 100);
  });
  const file = app.find('0001.txt');
  const saved = () => Array.from(readFileSync(file, 'utf8').matchAll(/\d{13}/g), Number);
  await expect.poll(() => saved().length).toBeGreaterThan(20);
  const savedSoFar = saved();
  await expect.poll(() => saved().length).toBeGreaterThan(savedSoFar.length);
  await app.restart();
  expect(saved()).toEqual(expect.arrayContaining(savedSoFar));
  await app.see(String(saved().at(-1)), '.cm-content');
});

test('a save that is pending when the chapter is switched goes to its own chapter', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  await app.click('新的一章');
  await app.see('第2章', 'main');
  await app.write('已存的。');
  const text = (name: string) => readFileSync(app.find(name), 'utf8');
  await expect.poll(() => text('0002.txt')).toContain('已存的。');
  // In one task, so that no timer can save between the typing and the click.
  await app.browser.execute(`
    document.execCommand('insertText', false, '未存的。');
    const rows = document.querySelectorAll('nav[aria-label=章节] :is(button, [role=option])');
    [...rows].find((row) => row.innerText.includes('未命名')).click();`);
  await expect.poll(() => app.text('.cm-content')).not.toContain('已存的。');
  await expect.poll(() => text('0002.txt')).toContain('已存的。未存的。');
  expect(text('0001.txt')).not.toContain('存的');
});

test('text typed after the folder was renamed is rescued, and offered back in the new place', async () => {
  const app = await launch();
  await app.newBook('夜航船');
  const root = dirname(app.find('book.toml'));
  const moved = join(app.desktop.home, 'moved');
  renameSync(root, moved);
  await app.write('没处存的一句。');
  await app.see('已另存在');
  expect(existsSync(root)).toBe(false);

  await app.click('回到书架');
  await app.see('新建作品');
  await app.desktop.drop(moved);
  await app.see('找回来了');
  await app.click('对照两份');
  await app.see('没处存的一句。', '[aria-label=副本]');
  await app.click('改用副本');
  await app.see('没有发现问题');
  await app.see('没处存的一句。', '.cm-content');
});

test('a second start hands over to the window that is open', async () => {
  const app = await launch();
  const address = `--address=unix:path=${join(app.desktop.home, 'no-bus')}`;
  const config = app.file(
    'bus.conf',
    `<busconfig><listen>unix:tmpdir=${app.desktop.home}</listen><policy context="default">
      <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`,
  );
  await once(app.desktop.spawn('dbus-daemon', [`--config-file=${config}`, address, '--print-address']).stdout, 'data');
  await app.restart();
  await app.newBook('夜航船');
  await app.write('头一个窗口里的话。');
  expect(await once(app.desktop.spawn(binary, []), 'exit')).toEqual([0, null]);
  await app.see('头一个窗口里的话。', '.cm-content');
  await expect.poll(() => readFileSync(app.find('0001.txt'), 'utf8')).toContain('头一个窗口里的话。');
});

test('markup in a book is shown and never run, and the page can read no file itself', async () => {
  const app = await launch();
  await app.openSample();
  const markup = (place: string) => `<img data-planted onerror=window.ran=1 src=data:,>${place}`;
  const plant = (ending: string, words: string, place: string) => {
    const path = app.find(ending);
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll(words, markup(place)));
  };
  plant('book.toml', '仙人欠租', '书名');
  plant('0001 白日飞升.txt', '白日飞升', '标题');
  plant('0012 腌菜.txt', '。', '正文');
  plant('人物/管九斤.md', '。', '人物');
  plant('伏笔.md', '冬至前', '伏笔');
  plant('记录/0011.json', '娘和山只能顾一头', '记录');
  const shown = async (place: string) => {
    const onScreen = () =>
      app.browser.execute(
        () => document.body.innerText + Array.from(document.querySelectorAll('textarea'), (box) => box.value).join(),
      );
    await expect.poll(onScreen).toContain(markup(place));
    const harm = await app.browser.execute(() => 'ran' in window || !!document.querySelector('[data-planted]'));
    expect(harm, place).toBe(false);
  };

  await shown('标题');
  await app.click('腌菜');
  await shown('正文');
  await app.click('备料');
  await shown('记录');
  await app.click('伏笔', 'nav[aria-label=主导航]');
  await shown('伏笔');
  await app.click('设定', 'nav[aria-label=主导航]');
  await app.click('管九斤');
  await shown('人物');
  await app.click('回到书架');
  // The shelf learns a title when the book is opened.
  await app.see('新建作品');
  await app.click('仙人欠租');
  await app.click('回到书架');
  await app.see('新建作品');
  await shown('书名');

  const refusal = await app.browser.execute(
    `return window.__TAURI_INTERNALS__.invoke('plugin:fs|read_text_file', { path: arguments[0] }).catch(String)`,
    app.file('diary.txt', '私事'),
  );
  expect(refusal).toContain('not allowed');
});

test('the policy lets the page load and reach only the app itself', () => {
  const read = (path: string): unknown => JSON.parse(readFileSync(join(import.meta.dirname, '../..', path), 'utf8'));
  const csp = {
    'default-src': "'none'",
    'script-src': "'self'",
    'style-src': "'self' 'unsafe-inline'",
    'img-src': "'self' data:",
    'connect-src': 'ipc: http://ipc.localhost',
    'base-uri': "'none'",
    'form-action': "'none'",
  };
  expect(read('tauri.conf.json')).toHaveProperty('app.security', { csp });
});
