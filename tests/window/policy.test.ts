import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from './harness';

declare global {
  interface Window {
    ran: string[];
    refused: string[];
  }
}

/** A server that would answer anyone, and the paths that it was asked for. */
async function listen() {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url ?? '');
    response.writeHead(200, { 'access-control-allow-origin': '*', connection: 'close' }).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return { asked, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

test('the window runs no inline script and connects to no server', async () => {
  const app = await launch();
  const { asked, url } = await listen();
  await app.browser.execute(async (url) => {
    window.ran = [];
    window.refused = [];
    addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
      window.refused.push(`${effectiveDirective.replace(/-(elem|attr)$/, '')} ${blockedURI}`),
    );
    document.body.append(Object.assign(document.createElement('script'), { text: 'ran.push("script")' }));
    const button = document.createElement('button');
    button.setAttribute('onclick', 'ran.push("handler")');
    document.body.appendChild(button).click();
    await Promise.allSettled([fetch(`${url}/fetch`), Object.assign(new Image(), { src: `${url}/image` }).decode()]);
  }, url);

  await fetch(`${url}/alive`);
  expect({ asked, ran: await app.browser.execute(() => window.ran) }).toEqual({ asked: ['/alive'], ran: [] });
  // It was the policy that stopped them, and no other failure.
  await expect
    .poll(() => app.browser.execute(() => window.refused.toSorted()))
    .toEqual([`connect-src ${url}/fetch`, `img-src ${url}/image`, 'script-src inline', 'script-src inline']);
});
