import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { remote } from 'webdriverio';
import type { Desktop } from './desktop';
import { until } from './until';

export const binary = process.env.FUMAI_DESKTOP ?? join(import.meta.dirname, '../../../target/debug/fumai-desktop');

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts the app under WebKit's own WebDriver. */
export async function drive(desktop: Desktop) {
  const port = await freePort();
  const driver = desktop.spawn('WebKitWebDriver', [`--port=${port}`]);
  driver.stdout.resume();
  await until('the driver', () => fetch(`http://127.0.0.1:${port}/status`));
  const capabilities = { 'wdio:enforceWebDriverClassic': true, 'webkitgtk:browserOptions': { binary, args: [] } };
  const browser = await remote({
    hostname: '127.0.0.1',
    port,
    logLevel: 'silent',
    connectionRetryCount: 0,
    connectionRetryTimeout: 30_000,
    capabilities,
  });
  return { driver, browser };
}
