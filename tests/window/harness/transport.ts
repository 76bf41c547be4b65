// The two ends of Tauri's message channel, stretched from Chromium to the real window.
// Each function is sent to its page as text, so it can use nothing else of this file but the types.

interface Call {
  id: number;
  command: string;
  parameters: Record<string, unknown>;
}

/** The outcome of the call with this id, or an event for the listener with this id. */
interface Reply {
  id: number;
  failed?: boolean;
  value: unknown;
}

interface Tauri {
  invoke: (command: string, parameters?: Record<string, unknown>) => Promise<unknown>;
  transformCallback: (callback: (value: unknown) => void) => number;
}

/** Runs in Chromium, in the place of the script that Tauri puts into its pages. */
export function sendCommands(bridge: string) {
  const receivers = new Map<number, (reply: Reply) => void>();
  function expect(receiver: (reply: Reply) => void) {
    const id = receivers.size;
    receivers.set(id, receiver);
    return id;
  }
  new EventSource(`${bridge}/replies`).onmessage = ({ data }: MessageEvent<string>) => {
    const reply = JSON.parse(data) as Reply;
    receivers.get(reply.id)?.(reply);
  };

  // One after another, so that the program gets them in the order in which they were made.
  let sent: Promise<unknown> = Promise.resolve();
  const tauri: Tauri = {
    transformCallback: (callback) => expect(({ value }) => callback(value)),
    invoke: (command, parameters = {}) =>
      new Promise((resolve, reject) => {
        const id = expect(({ failed, value }) => (failed ? reject : resolve)(value));
        const body = JSON.stringify({ id, command, parameters } satisfies Call);
        sent = sent.then(() => fetch(`${bridge}/calls`, { method: 'POST', body }));
      }),
  };
  const metadata = { currentWindow: { label: 'main' }, currentWebview: { label: 'main' } };
  Object.assign(window, {
    __TAURI_INTERNALS__: { ...tauri, metadata },
    __TAURI_EVENT_PLUGIN_INTERNALS__: { unregisterListener: () => undefined },
  });
}

/** Runs in the real window. */
export function passOnCommands(bridge: string) {
  const tauri = (window as unknown as { __TAURI_INTERNALS__: Tauri }).__TAURI_INTERNALS__;
  let sent: Promise<unknown> = Promise.resolve();
  function send(reply: Reply) {
    sent = sent.then(() => fetch(`${bridge}/replies`, { method: 'POST', body: JSON.stringify(reply) }));
  }
  new EventSource(`${bridge}/calls`).onmessage = ({ data }: MessageEvent<string>) => {
    const { id, command, parameters } = JSON.parse(data) as Call;
    if (command === 'plugin:event|listen') {
      const listener = parameters.handler as number;
      parameters.handler = tauri.transformCallback((value) => send({ id: listener, value }));
    }
    tauri.invoke(command, parameters).then(
      (value) => send({ id, value }),
      (value: unknown) => send({ id, failed: true, value }),
    );
  };
}
