import { existsSync, renameSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { openBridge, PAGE } from './bridge';
import type { Desktop } from './desktop';
import { drive, type Session } from './driver';
import { passOnCommands } from './transport';
import { until } from './until';
import { openInWebKit } from './webkit';

function findChromium() {
  const candidates = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const found = candidates.find((path) => existsSync(path));
  if (!found) throw new Error('There is no `chromium` on PATH');
  return found;
}

/** Starts the real program, and turns its window from showing the interface to passing on commands. */
async function startCore(desktop: Desktop, bridge: string) {
  // The window shows the interface for a moment. With the shelf in sight it would open the last book before Chromium does.
  const shelf = join(desktop.home, 'config/fumai/library.json');
  const hiddenShelf = join(desktop.scratch, 'library.json');
  const hasShelf = existsSync(shelf);
  if (hasShelf) renameSync(shelf, hiddenShelf);
  const core = await openInWebKit(desktop);
  // A style sheet is a page of the app's own, so it may send commands, and it runs none of the interface.
  const sheet = await core.browser.execute(() => document.styleSheets[0]?.href ?? '');
  await core.browser.url(sheet);
  await until('the style sheet', () => core.browser.execute(() => document.contentType === 'text/css'));
  if (hasShelf) renameSync(hiddenShelf, shelf);
  await core.browser.execute(passOnCommands, bridge);
  return core;
}

function startChromium(desktop: Desktop, bridge: string) {
  const args = [
    `--app=${PAGE}`,
    `--user-data-dir=${join(desktop.scratch, 'chromium')}`,
    // The page and its commands have the addresses that they have on Windows, and no other name resolves.
    `--host-resolver-rules=MAP *.localhost ${new URL(bridge).host}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    '--no-proxy-server',
    '--accept-lang=zh-CN',
    '--window-position=0,0',
    '--window-size=1280,720',
    '--disable-gpu',
    '--disable-quic',
    '--disable-component-update',
    '--hide-crash-restore-bubble',
    // Chromium does not start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  // That switch puts a banner above the page.
  const options = { binary: findChromium(), args, excludeSwitches: ['enable-automation'] };
  return drive(desktop, 'chromedriver', { 'goog:chromeOptions': options });
}

/** Shows the interface in Chromium, in front of the real program, which answers every command. */
export async function openInChromium(desktop: Desktop): Promise<Session> {
  const bridge = await openBridge();
  desktop.onStop(bridge.close);
  const core = await startCore(desktop, bridge.address);
  const page = await startChromium(desktop, bridge.address);
  await until('the first screen', () => page.browser.execute(() => document.getElementById('root')?.innerText ?? ''));
  desktop.pageWindow = await desktop.findWindow('^chromium', 'class');
  async function kill() {
    await Promise.all([core.kill(), page.kill()]);
    bridge.close();
  }
  return { browser: page.browser, kill };
}
