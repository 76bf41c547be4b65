import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { remote } from 'webdriverio';
import type { Desktop } from './desktop';
import { until } from './until';

/** On a busy machine a driver now and then fails to open a session. Nothing else in the tests is tried twice. */
const ATTEMPTS = 3;

/** A page under a WebDriver, and the way to end it without warning. */
export interface Session {
  browser: WebdriverIO.Browser;
  kill: () => Promise<void>;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function drive(desktop: Desktop, program: string, capabilities: object): Promise<Session> {
  for (let attempt = 1; ; attempt++) {
    const port = await freePort();
    const driver = desktop.spawn(program, [`--port=${port}`]);
    driver.stdout.resume();
    const kill = () => desktop.end(driver, 'SIGKILL');
    try {
      await until(program, () => fetch(`http://127.0.0.1:${port}/status`));
      const browser = await remote({
        hostname: '127.0.0.1',
        port,
        logLevel: 'silent',
        connectionRetryCount: 0,
        connectionRetryTimeout: 60_000,
        waitforTimeout: 60_000,
        capabilities: { 'wdio:enforceWebDriverClassic': true, ...capabilities },
      });
      return { browser, kill };
    } catch (error) {
      await kill();
      if (attempt === ATTEMPTS) throw error;
    }
  }
}
