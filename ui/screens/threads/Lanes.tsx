import { useCallback, useMemo } from 'react';
import type { ThreadLine } from '@/bindings';
import { openChapter } from '@/shared/book/navigation';
import { Chart, type ChartMark, type ChartOption, type Palette, type Series } from '@/shared/charts';
import { memoized } from '@/shared/words';
import { type ChaptersInView, MARKS, marksOf } from './marks';
import styles from './Timeline.module.css';
import { t } from './words';

/** The room on either side of the chapters, which the ruler keeps too. */
export const INSET = { left: 20, right: 28 };
/** A tooltip needs this many rows' height. */
const FEWEST_ROWS = 3;

type Stroke = 'lived' | 'quiet' | 'late' | 'ahead' | 'window';

/** A thread's line, in pieces from one chapter to another. */
function strokesOf({ thread, group, neglected, class: urgency }: ThreadLine, present: number) {
  const { planted_chapter, last_touched, target, ended_chapter } = thread;
  const strokes: [Stroke, number | null | undefined, number | null | undefined][] = [
    ['window', target?.[0], target?.[1]],
  ];
  if (group === 'ended') strokes.push(['quiet', planted_chapter, ended_chapter]);
  else if (thread.status === 'planned') strokes.push(['ahead', planted_chapter, target?.[1]]);
  else {
    const until = urgency === 'overdue' && target ? target[1] : present;
    const touched = neglected ? Math.min(last_touched ?? until, until) : until;
    strokes.push(['lived', planted_chapter, touched], ['quiet', touched, until]);
    strokes.push(urgency === 'overdue' ? ['late', until, present] : ['ahead', present, target?.[1]]);
  }
  return strokes.flatMap(([stroke, from, to]) =>
    from != null && to != null && from < to ? [{ stroke, from, to }] : [],
  );
}

function strokeSeries(palette: Palette, lines: ThreadLine[], present: number, [first, last]: ChaptersInView): Series[] {
  const looks = {
    window: { color: palette.pressed, width: 12 },
    quiet: { color: palette.ghost, width: 1 },
    lived: { color: palette.soft, width: 2 },
    ahead: { color: palette.faint, width: 1.5, type: [1.5, 3.5] },
    late: { color: palette.accent, width: 1.5, type: [6, 3] },
  };
  const pieces = lines.flatMap((line, lane) => strokesOf(line, present).map((piece) => ({ ...piece, y: lane + 0.5 })));
  // Dashes are laid out along a line's whole length, so it is cut to the view first.
  const within = (chapter: number) => Math.min(Math.max(chapter, first - 1), last + 1);
  return Object.entries(looks).map(([name, lineStyle]) => ({
    type: 'line',
    silent: true,
    symbol: 'none',
    lineStyle,
    data: pieces
      .filter(({ stroke }) => stroke === name)
      .flatMap(({ from, to, y }) => [[within(from), y], [within(to), y], null]),
  }));
}

interface Props {
  lines: ThreadLine[];
  rowHeight: number;
  present: number;
  span: ChaptersInView;
}

/** The timeline of some rows of the table, one lane level with each. */
export const Lanes = memoized(function Lanes({ lines, rowHeight, present, span }: Props) {
  const rows = Math.max(lines.length, FEWEST_ROWS);
  const marks = useMemo(
    () => lines.flatMap((line, lane) => marksOf(line).map((mark) => ({ ...mark, line, lane }))),
    [lines],
  );

  const option = useCallback(
    (palette: Palette): ChartOption => ({
      grid: { ...INSET, top: 0, bottom: 0, outerBoundsMode: 'none' },
      xAxis: { type: 'value', show: false, min: span[0], max: span[1] },
      yAxis: { type: 'value', show: false, min: 0, max: rows, inverse: true },
      series: [
        ...strokeSeries(palette, lines, present, span),
        {
          type: 'scatter',
          z: 3,
          data: marks.map(({ kind, chapter, line, lane }) => {
            const { path, hollow, size, color: usual } = MARKS[kind];
            const targetColor = line.class === 'overdue' ? 'accent' : line.group === 'ended' ? 'ghost' : usual;
            const color = palette[kind === 'target' ? targetColor : usual];
            return {
              value: [chapter, lane + 0.5],
              symbol: `path://${path}`,
              symbolSize: size,
              // The target points at its chapter from above, and so never hides what happened there.
              symbolOffset: [0, kind === 'target' ? -11 : 0],
              itemStyle: {
                opacity: 1,
                color: hollow ? palette.sheet : color,
                borderColor: color,
                borderWidth: hollow ? 1.5 : 0,
              },
            };
          }),
        },
      ],
    }),
    [lines, marks, present, rows, span],
  );

  function tip({ dataIndex }: ChartMark) {
    const mark = marks[dataIndex];
    return mark && { title: `${t.chapter(mark.chapter)} · ${t[mark.kind]}`, note: t.openChapter };
  }
  function open({ dataIndex }: ChartMark) {
    const mark = marks[dataIndex];
    if (mark) openChapter(mark.chapter);
  }
  return (
    <Chart
      label={t.timeline}
      className={styles.lanes}
      height={rows * rowHeight}
      option={option}
      markTip={tip}
      onMark={open}
    />
  );
});
