import type { ECharts } from 'echarts/core';
import type { ChartOption } from './engine';

const PAGE = 10;

/** The first and last chapter of an axis made by `chapterAxis`. */
export function chaptersOf({ xAxis }: ChartOption) {
  const [axis] = [xAxis ?? []].flat();
  return { first: Math.ceil(Number(axis?.min)), last: Math.floor(Number(axis?.max)) };
}

/** Where a key leads from `chapter`, if it is one that moves. */
export function chapterAfter(key: string, chapter: number, { first, last }: ReturnType<typeof chaptersOf>) {
  const wanted = {
    ArrowLeft: chapter - 1,
    ArrowRight: chapter + 1,
    PageUp: chapter - PAGE,
    PageDown: chapter + PAGE,
    Home: first,
    End: last,
  }[key];
  return wanted === undefined ? undefined : Math.min(Math.max(wanted, first), last);
}

/** Slides a zoomed chart until the chapter is in view, and gives a point above it in the first grid. */
export function reveal(chart: ECharts, chapter: number) {
  const [zoom] = (chart.getOption().dataZoom ?? []) as { startValue: number; endValue: number }[];
  if (zoom) {
    const slide = Math.min(0, chapter - 0.5 - zoom.startValue) + Math.max(0, chapter + 0.5 - zoom.endValue);
    if (slide !== 0)
      chart.dispatchAction({ type: 'dataZoom', startValue: zoom.startValue + slide, endValue: zoom.endValue + slide });
  }
  const offsetX = chart.convertToPixel({ xAxisIndex: 0 }, chapter);
  let offsetY = 0;
  while (offsetY < chart.getHeight() && !chart.containPixel({ gridIndex: 0 }, [offsetX, offsetY])) offsetY += 4;
  return { offsetX, offsetY };
}
