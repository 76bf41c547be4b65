import type { ChartOption } from './engine';
import type { Palette } from './palette';

/** Below this many chapters everything fits, and no slider is shown. */
const ZOOM_FROM = 40;

/** The height to leave under the last grid for the chapter numbers and the slider. */
export const axisRoom = (first: number, last: number) => (last - first < ZOOM_FROM ? 26 : 56);

interface AxisOptions {
  first: number;
  last: number;
  /** How many grids, one above another, share the axis. The lowest shows the numbers. */
  grids?: number;
  /** The chapters shown at first; all of them otherwise. */
  window?: readonly [number, number];
}

/** The x axis, by chapter number, with its zoom. Spread it into an option. */
export function chapterAxis(palette: Palette, { first, last, grids = 1, window }: AxisOptions) {
  const xAxisIndex = Array.from({ length: grids }, (_, grid) => grid);
  const xAxis = xAxisIndex.map((gridIndex) => ({
    type: 'value' as const,
    gridIndex,
    min: first - 0.5,
    max: last + 0.5,
    minInterval: 1,
    splitNumber: 10,
    containShape: false,
    axisLine: { onZero: false, show: true, lineStyle: { color: palette.border } },
    axisTick: { show: false },
    splitLine: { show: false },
    axisLabel: {
      show: gridIndex === grids - 1,
      color: palette.faint,
      fontSize: 11,
      hideOverlap: true,
      formatter: (value: number) => (Number.isInteger(value) ? String(value) : ''),
    },
  }));
  const zoom = {
    xAxisIndex,
    filterMode: 'none' as const,
    minValueSpan: 10,
    ...(window && { startValue: window[0] - 0.5, endValue: window[1] + 0.5 }),
  };
  const dataZoom: ChartOption['dataZoom'] = [
    { ...zoom, type: 'inside' },
    {
      ...zoom,
      type: 'slider',
      bottom: 6,
      height: 16,
      brushSelect: false,
      showDataShadow: false,
      showDetail: false,
      borderColor: 'transparent',
      backgroundColor: palette.hover,
      fillerColor: palette.pressed,
      handleSize: '110%',
      handleStyle: { color: palette.raised, borderColor: palette.faint },
      emphasis: { handleStyle: { color: palette.raised, borderColor: palette.accent } },
    },
  ];
  return {
    xAxis,
    dataZoom: last - first < ZOOM_FROM ? [] : dataZoom,
    axisPointer: { link: [{ xAxisIndex: 'all' as const }], lineStyle: { color: palette.ghost } },
  } satisfies ChartOption;
}

/** A quiet y axis. Spread it, then add `min`, `max` or `gridIndex`. */
export const valueAxis = (palette: Palette) => ({
  type: 'value' as const,
  splitNumber: 3,
  axisLine: { show: false },
  axisTick: { show: false },
  axisLabel: { color: palette.faint, fontSize: 11 },
  splitLine: { lineStyle: { color: palette.hairline } },
});
