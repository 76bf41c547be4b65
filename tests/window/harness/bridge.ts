import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import config from '../../../tauri.conf.json';
import { watchForErrors } from './errors';
import { sendCommands } from './transport';

export const PAGE = 'http://tauri.localhost/';

const built = process.env.FUMAI_INTERFACE ?? join(import.meta.dirname, '../../../ui/dist');
const POLICY = Object.entries(config.app.security.csp)
  .map((rule) => rule.join(' '))
  .join('; ');
const TYPES: Record<string, string> = { '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** The built interface by path, with one script added that runs before its own. */
function readInterface() {
  const read = (path: string) => readFileSync(join(built, path));
  const assets = readdirSync(join(built, 'assets')).map((name) => `/assets/${name}`);
  const page = read('index.html').toString().replace('<title>', '<script src="/harness.js"></script><title>');
  const script = `(${watchForErrors.toString()})(); (${sendCommands.toString()})('http://ipc.localhost');`;
  return new Map<string, Buffer | string>([
    ['/', page],
    ['/harness.js', script],
    ...assets.map((path) => [path, read(path)] as const),
  ]);
}

/** What is posted to it comes out, in order, as a stream of events. It keeps what comes before anyone listens. */
class Mailbox {
  private readonly waiting: string[] = [];
  private listener?: ServerResponse;

  post(letter: string) {
    this.waiting.push(letter);
    this.deliver();
  }

  listen(response: ServerResponse) {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    this.listener = response;
    this.deliver();
  }

  private deliver() {
    if (this.listener) for (const letter of this.waiting.splice(0)) this.listener.write(`data: ${letter}\n\n`);
  }
}

/** Serves the interface under the app's own security policy, and joins the two ends in transport.ts. */
export async function openBridge() {
  const files = readInterface();
  const mailboxes = new Map(['/calls', '/replies'].map((path) => [path, new Mailbox()]));

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const path = request.url ?? '';
    const mailbox = mailboxes.get(path);
    response.setHeader('access-control-allow-origin', '*');
    if (!mailbox) {
      const type = TYPES[extname(path)] ?? 'text/html';
      response.writeHead(files.has(path) ? 200 : 404, { 'content-type': type, 'content-security-policy': POLICY });
      response.end(files.get(path));
    } else if (request.method === 'GET') mailbox.listen(response);
    else {
      mailbox.post(await text(request));
      response.end();
    }
  }

  // A page that is killed leaves its request unfinished.
  const server = createServer((request, response) => void answer(request, response).catch(() => response.destroy()));
  // Closing an idle connection could meet the next letter on its way.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { address, close: () => server.close().closeAllConnections() };
}
