import type { ECharts } from 'echarts/core';
import { type KeyboardEvent, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { cx } from '../components';
import { toastFault } from '../shell';
import styles from './Chart.module.css';
import type { ChartOption } from './engine';
import { chapterAfter, chaptersOf, reveal } from './keys';
import { loadCharts } from './loading';
import { type Palette, usePalette } from './palette';
import { type ChartMark, type Tip, tooltip } from './tip';

interface Props {
  /** What the chart shows, for someone who cannot see it. */
  label: string;
  /** Without it, `className` gives the height. */
  height?: number;
  className?: string;
  /** Keep it stable with `useCallback`: a new function draws the chart again. */
  option: (palette: Palette) => ChartOption;
  /** The tooltip for the chapter under the pointer… */
  chapterTip?: (chapter: number) => Tip | undefined;
  /** …or for the mark under it. */
  markTip?: (mark: ChartMark) => Tip | undefined;
  /** A click anywhere in a grid, unless `onMark` took it. */
  onChapter?: (chapter: number) => void;
  onMark?: (mark: ChartMark) => void;
}

interface Pointer {
  offsetX: number;
  offsetY: number;
}

/** The wheel scrolls the page; with Ctrl, or a pinch, it zooms. */
function leaveWheelToPage(event: Event) {
  if (event instanceof WheelEvent && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}

function chapterAt(chart: ECharts, { offsetX, offsetY }: Pointer) {
  if (!chart.containPixel({ gridIndex: 'all' }, [offsetX, offsetY])) return undefined;
  return Math.round(chart.convertFromPixel({ xAxisIndex: 0 }, offsetX));
}

export function Chart({ label, height, className, option, chapterTip, markTip, onChapter, onMark }: Props) {
  const container = useRef<HTMLDivElement>(null);
  const [chart, setChart] = useState<ECharts>();
  const pointer = useRef<Pointer>({ offsetX: 0, offsetY: 0 });
  const zoom = useRef<{ start: number; end: number }>(undefined);
  const palette = usePalette();
  const own = useMemo(() => option(palette), [option, palette]);
  const [reached, setReached] = useState(Infinity);
  const trigger = chapterTip ? 'axis' : 'item';

  const tip = useEffectEvent((chart: ECharts, mark: ChartMark) => {
    if (!chapterTip) return markTip?.(mark);
    const chapter = chapterAt(chart, pointer.current);
    return chapter === undefined ? undefined : chapterTip(chapter);
  });
  const clickMark = useEffectEvent((mark: ChartMark) => onMark?.(mark));
  const click = useEffectEvent((chapter: number | undefined, onSomething: boolean) => {
    if (chapter !== undefined && !(onSomething && onMark)) onChapter?.(chapter);
  });

  useEffect(() => {
    const element = container.current;
    if (!element) return;
    const life = new AbortController();
    loadCharts().then(({ init }) => {
      if (life.signal.aborted) return;
      const chart = init(element);
      const listening = { capture: true, signal: life.signal };
      for (const name of ['wheel', 'mousewheel']) element.addEventListener(name, leaveWheelToPage, listening);
      element.addEventListener('mousemove', (event) => (pointer.current = event), listening);
      chart.on('click', (mark) => clickMark(mark));
      chart.on('datazoom', () => {
        const [range] = chart.getOption().dataZoom as { start: number; end: number }[];
        zoom.current = range && { start: range.start, end: range.end };
      });
      chart.getZr().on('click', (event) => click(chapterAt(chart, event), Boolean(event.target)));
      const observer = new ResizeObserver(() => {
        if (chart.getWidth() !== element.clientWidth || chart.getHeight() !== element.clientHeight) chart.resize();
      });
      observer.observe(element);
      life.signal.addEventListener('abort', () => {
        observer.disconnect();
        chart.dispose();
      });
      setChart(chart);
    }, toastFault);
    return () => life.abort();
  }, []);

  useEffect(() => {
    if (!chart || chart.isDisposed()) return;
    // New data leaves the chapters where the author zoomed to them.
    const dataZoom = [own.dataZoom ?? []]
      .flat()
      .map((part) =>
        zoom.current && part.xAxisIndex !== undefined
          ? { ...part, startValue: undefined, endValue: undefined, ...zoom.current }
          : part,
      );
    chart.setOption(
      {
        animation: false,
        textStyle: { fontFamily: palette.sans },
        ...own,
        dataZoom,
        tooltip: tooltip(trigger, (mark) => tip(chart, mark)),
      },
      { notMerge: true },
    );
    // `setOption` has painted by now. ECharts' own `rendered` event also comes for a chart that is still empty.
    container.current?.setAttribute('data-drawn', '');
  }, [chart, own, palette, trigger]);

  const box = { ref: container, 'aria-label': label, className: cx(styles.chart, className), style: { height } };
  if (!chapterTip) return <div role="img" {...box} />;

  const chapters = chaptersOf(own);
  const chapter = Math.min(Math.max(reached, chapters.first), chapters.last);
  const said = chapterTip(chapter);

  function walk(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Enter') onChapter?.(chapter);
    const next = chapterAfter(event.key, chapter, chapters);
    if (!chart || next === undefined) return;
    event.preventDefault();
    setReached(next);
    pointer.current = reveal(chart, next);
    chart.dispatchAction({ type: 'showTip', x: pointer.current.offsetX, y: pointer.current.offsetY });
  }

  return (
    <div
      role="slider"
      tabIndex={0}
      aria-valuemin={chapters.first}
      aria-valuemax={chapters.last}
      aria-valuenow={chapter}
      aria-valuetext={said && [said.title, ...(said.rows ?? []).map((row) => row.join(' '))].join(', ')}
      onKeyDown={walk}
      onBlur={() => chart?.dispatchAction({ type: 'hideTip' })}
      {...box}
    />
  );
}
