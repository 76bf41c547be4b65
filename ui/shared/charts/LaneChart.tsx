import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { axisRoom, chapterAxis } from './axis';
import { Chart } from './Chart';
import type { ChartOption } from './engine';
import styles from './LaneChart.module.css';
import { type Layer, seriesOf } from './marks';
import type { Palette } from './palette';
import type { Tip } from './tip';
import { t } from './words';

/** Room for a lane's title and its axis' labels. */
const GUTTER = 164;
const GAP = 20;
/** Room for half of the last chapter's number. */
const MARGIN = 16;

export interface Lane {
  title: string;
  /** Its share of the height. */
  weight: number;
  legend?: ('failed' | 'stale' | 'strengths' | 'minimum' | 'tooFew')[];
  /** Why there is nothing in it. */
  blank?: string | false;
  axis: (palette: Palette) => object;
  layers: (palette: Palette) => Layer[];
}

interface Props {
  lanes: Lane[];
  first: number;
  last: number;
  /** The first chapter in view. */
  from: number;
  tip: (chapter: number) => Tip | undefined;
  onChapter: (chapter: number) => void;
}

function place(lanes: Lane[], height: number) {
  const weigh = (some: Lane[]) => some.reduce((sum, { weight }) => sum + weight, 0);
  const unit = (height - GAP * lanes.length) / weigh(lanes);
  return lanes.map((lane, at) => ({
    lane,
    box: { top: Math.round(weigh(lanes.slice(0, at)) * unit) + GAP * (at + 1), height: Math.round(lane.weight * unit) },
  }));
}

function useHeight() {
  const ref = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setHeight(entry?.target.clientHeight ?? 0));
    setHeight(ref.current?.clientHeight ?? 0);
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, height] as const;
}

export function LaneChart({ lanes, first, last, from, tip, onChapter }: Props) {
  const [ref, height] = useHeight();
  const placed = useMemo(() => place(lanes, height - axisRoom(first, last)), [lanes, height, first, last]);
  const option = useCallback(
    (palette: Palette): ChartOption => {
      const axis = chapterAxis(palette, { first, last, grids: placed.length, window: [from, last] });
      return {
        ...axis,
        xAxis: axis.xAxis.map((each) => ({ ...each, axisPointer: { snap: false } })),
        grid: placed.map(({ box }) => ({ ...box, left: GUTTER, right: MARGIN, outerBoundsMode: 'none' })),
        yAxis: placed.map(({ lane }, gridIndex) => ({ ...lane.axis(palette), gridIndex, show: !lane.blank })),
        series: placed.map(({ lane }, at) => ({
          ...seriesOf(lane.layers(palette), first),
          xAxisIndex: at,
          yAxisIndex: at,
        })),
      };
    },
    [placed, first, last, from],
  );
  const label = t.chartLabel(lanes.map(({ title }) => title).join(t.say(['、', ', '])));
  return (
    <div ref={ref} className={styles.lanes}>
      {height > 0 && (
        <Chart label={label} className={styles.chart} option={option} chapterTip={tip} onChapter={onChapter} />
      )}
      {placed.map(({ lane: { title, legend, blank }, box }) => (
        <div key={title} className={styles.lane} style={{ ...box, right: MARGIN }} data-lane={title}>
          <header style={{ width: GUTTER }}>
            <h3>{title}</h3>
            {legend?.map((glyph) => (
              <small key={glyph} className="row">
                <i data-glyph={glyph} />
                {t[glyph]}
              </small>
            ))}
          </header>
          {blank && <p>{blank}</p>}
        </div>
      ))}
    </div>
  );
}
