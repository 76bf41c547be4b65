// What the program does around the page. It is the same whichever engine shows the interface, so most run in one.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { engine, launch } from './harness';
import type { App } from './harness/app';
import { Desktop } from './harness/desktop';
import { until } from './harness/until';
import { binary } from './harness/webkit';

const DIALOG = '[role=dialog]';
const native = test.runIf(engine === 'webkit');

/** A service on loopback, and the key of each request that it has had. */
async function serve() {
  const keys: (string | undefined)[] = [];
  const server = createServer((request, response) => {
    keys.push(request.headers.authorization);
    response.end(JSON.stringify({ data: [{ id: 'brush' }] }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { keys, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

async function answer({ desktop }: App, allows: boolean) {
  const dialog = await desktop.findWindow('确认模型服务');
  await desktop.xdotool('windowfocus', '--sync', dialog, 'key', allows ? 'Return' : 'Escape');
  await until('the question to close', async () => !(await desktop.isShown(dialog)));
  await desktop.focusPage();
}

async function addService(preset: string) {
  const app = await launch();
  await app.openSample();
  await app.click('模型', 'nav');
  await app.click('添加服务');
  await app.click(preset);
  return app;
}

function runWithoutDisplay(parameters: string[], variables: (home: string) => NodeJS.ProcessEnv = () => ({})) {
  const home = mkdtempSync(join(tmpdir(), 'fumai-window-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const env = { HOME: home, XDG_RUNTIME_DIR: home, ...variables(home) };
  return { home, ...spawnSync(binary, parameters, { env, cwd: tmpdir(), encoding: 'utf8' }) };
}

native('with no display, the app says so and names the command line', () => {
  const { status, stderr } = runWithoutDisplay([]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/no display.*fumai --help/);
});

native('inside an AppImage, arguments go to the command line, in the folder where it was started', () => {
  const { status, home } = runWithoutDisplay(['new', '书'], (home) => ({ APPDIR: dirname(binary), OWD: home }));
  expect(status).toBe(0);
  expect(existsSync(join(home, '书/book.toml'))).toBe(true);
});

native('a window that was last on a larger screen comes back within this one', async () => {
  const desktop = await Desktop.start();
  onTestFinished(() => desktop.stop());
  const folder = join(desktop.home, 'config/app.fumai.desktop');
  const place = { x: 300, y: 200, prev_x: 300, prev_y: 200, width: 1500, height: 1400 };
  const main = { ...place, maximized: false, visible: true, decorated: true, fullscreen: false };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, '.window-state.json'), JSON.stringify({ main }));
  desktop.spawn(binary, []);
  const window = await desktop.findWindow('^fumai-desktop', 'class');
  await expect.poll(() => desktop.xdotool('getwindowgeometry', window)).toMatch(/ 300,0 [^]* 1500x1080/);
});

native('the page cannot take the window to another address', async () => {
  const app = await launch();
  const { keys, url } = await serve();
  await app.browser.execute((url) => {
    open(url);
    location.href = url;
  }, url);
  await app.openSample();
  expect(keys).toEqual([]);
});

test('a variable goes only to a server that the author allowed it for', async () => {
  const [first, second] = [await serve(), await serve()];
  const app = await addService('其他服务');
  await app.fill('名称', '试笔');
  await app.fill('服务地址', first.url);
  await app.fill('或从环境变量读取', 'LANG');
  for (const button of ['获取列表', '保存']) {
    await app.click(button);
    await answer(app, false);
  }
  await app.see('没有连接，也没有保存', DIALOG);
  expect(first.keys).toEqual([]);
  expect(() => app.find('models.json')).toThrow();

  await app.click('获取列表');
  await answer(app, true);
  await app.click('brush');
  await app.click('保存');
  await app.see('我的服务');
  await app.restart();
  await app.click('模型', 'nav');
  await app.click('修改“试笔”');
  await app.click('获取列表');
  await expect.poll(() => first.keys).toEqual(['Bearer C.UTF-8', 'Bearer C.UTF-8']);

  await app.see('brush', DIALOG);
  await app.fill('服务地址', second.url);
  await app.see(second.url, DIALOG);
  await app.click('获取列表');
  await expect.poll(() => second.keys).toEqual([undefined]);
});

native('a program runs only once the author has allowed it', async () => {
  const app = await addService('opencode');
  const program = join(app.desktop.home, 'lister');
  writeFileSync(program, '#!/bin/sh\ntouch "$0.ran"\necho ink/brush\n', { mode: 0o755 });
  await app.fill('程序位置', program);
  await app.fill('模型', 'ink');
  await app.click('测试连接');
  await answer(app, false);
  await app.see('没有连接', DIALOG);
  expect(existsSync(`${program}.ran`)).toBe(false);
  await app.click('获取列表');
  await answer(app, true);
  await app.see('ink/brush', DIALOG);
  expect(existsSync(`${program}.ran`)).toBe(true);
});

test('a new language reaches every part of the open book at once', async () => {
  const app = await launch();
  await app.openSample();
  await app.see('立约破例', 'aside');
  await app.click('偏好设置');
  await app.click('English');
  await app.see('Appearance', '[role=dialog]');
  await app.browser.keys('Escape');
  // These are the parts that React would not otherwise draw again.
  await app.see('Threads', 'nav');
  await app.see('Prep', 'aside');
  expect(await app.browser.$$('main nav [aria-label=已定稿]').length).toBe(0);
  expect(await app.browser.$$('main nav [aria-label=Finalized]').length).toBeGreaterThan(0);
});
