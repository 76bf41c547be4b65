import { join } from 'node:path';
import type { Desktop } from './desktop';
import { drive } from './driver';
import { watchForErrors } from './errors';
import { until } from './until';

export const binary = process.env.FUMAI_DESKTOP ?? join(import.meta.dirname, '../../../target/debug/fumai-desktop');

/** Starts the real program under WebKit's own WebDriver, and waits for its first screen. */
export async function openInWebKit(desktop: Desktop) {
  const session = await drive(desktop, 'WebKitWebDriver', { 'webkitgtk:browserOptions': { binary, args: [] } });
  await until('the first screen', () => session.browser.execute(() => document.body.innerText));
  await session.browser.execute(watchForErrors);
  desktop.appWindow = await desktop.findWindow('^fumai-desktop', 'class');
  desktop.pageWindow = desktop.appWindow;
  return session;
}
