import { warmUp } from './warmUp';

/** Starts loading ECharts, so that it need not wait for the data. */
export const loadCharts = () => import('./engine');

const QUIET_MS = 1000;

/** Readies ECharts at the author's first pause, so that no dashboard waits for it. WebKit has no idle callback. */
export function loadChartsWhenIdle() {
  const waiting = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = () => {
    clearTimeout(timer);
    waiting.abort();
  };
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      stop();
      loadCharts()
        .then(({ init }) => warmUp(init))
        .catch(console.error);
    }, QUIET_MS);
  };
  for (const name of ['keydown', 'input', 'pointerdown', 'wheel']) {
    addEventListener(name, wait, { capture: true, passive: true, signal: waiting.signal });
  }
  wait();
  return stop;
}
