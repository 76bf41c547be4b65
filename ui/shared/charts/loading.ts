import { chapterAxis, valueAxis } from './axis';
import { readPalette } from './palette';
import { tooltip } from './tip';

import type * as Engine from './engine';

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

/** Draws a small chart that nobody sees. The first chart is the slowest, since it compiles code and finds fonts. */
function warmUp(init: typeof Engine.init) {
  const palette = readPalette();
  const data = [[1, 1]];
  const chart = init(document.createElement('div'), null, { width: 200, height: 100 });
  chart.setOption({
    ...chapterAxis(palette, { first: 1, last: 100 }),
    animation: false,
    textStyle: { fontFamily: palette.sans },
    tooltip: tooltip('axis', () => undefined),
    yAxis: valueAxis(palette),
    series: [
      { type: 'line', data, areaStyle: {} },
      { type: 'scatter', data },
    ],
  });
  chart.dispose();
}
