import { chapterAxis, valueAxis } from './axis';
import type { init as Init } from './engine';
import { readPalette } from './palette';
import { tooltip } from './tip';

/** Draws a small chart that nobody sees. The first chart is the slowest, since it compiles code and finds fonts. */
export function warmUp(init: typeof Init) {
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
