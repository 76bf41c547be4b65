import { type CSSProperties, useMemo } from 'react';
import type { ChapterRange, StorylineCourse } from '@/bindings';
import { openChapter } from '@/shared/book/navigation';
import { axisRoom, type Lane, LaneChart, type Tip, useReach, valueAxis } from '@/shared/charts';
import { type ChartPoint, type Layer, rectangle, SYMBOLS, symbols } from '@/shared/charts/marks';
import { Part } from '@/features/memory/parts';
import styles from './Storylines.module.css';
import { t } from './words';

const LANE_HEIGHT = 52;
/** In pixels. Where chapters are narrower, the dots of mentions would run into one line. */
const STEP_FOR_DOTS = 2;
/** Heights within a lane, from 0 to 1. */
const BAND = 0.7;
const FLAG = 0.24;

const holds = (ranges: ChapterRange[], chapter: number) =>
  ranges.some(([first, last]) => first <= chapter && chapter <= last);

/** Each chapter takes its whole width, so that one lane begins where another ends. */
const band =
  (ranges: ChapterRange[], height: number, style: object): Layer =>
  ({ x, y, sees }) => {
    const outlines = ranges
      .filter(([first, last]) => sees(first, last))
      .map(([first, last]) => {
        const left = x(first - 0.5);
        return rectangle(left, y(BAND) - height / 2, Math.max(1, x(last + 0.5) - left), height);
      });
    return { outline: outlines.join(''), style };
  };

function laneOf(line: StorylineCourse): Lane {
  const flags = (chapters: number[]) => chapters.map((chapter): ChartPoint => [chapter, FLAG]);
  return {
    title: line.name,
    weight: 1,
    axis: (palette) => ({
      ...valueAxis(palette),
      min: 0,
      max: 1,
      axisLabel: { show: false },
      splitLine: { show: false },
    }),
    layers: ({ good, info, warn, accent }) => [
      band(line.convergence, 28, { fill: good, opacity: 0.2 }),
      band(line.guessed, 12, { fill: info, opacity: 0.4 }),
      band(line.stretches, 12, { fill: info }),
      symbols(flags(line.mentions), SYMBOLS.dot, { fill: warn }, STEP_FOR_DOTS),
      symbols(flags(line.violations), SYMBOLS.triangle, { fill: accent }),
    ],
  };
}

export function Stage({ lines, written }: { lines: StorylineCourse[]; written: ChapterRange }) {
  const [first, last] = written;
  const { from, choices, chips } = useReach(first, last);
  const lanes = useMemo(() => lines.map(laneOf), [lines]);
  const onStage = (chapter: number) =>
    lines.find((line) => holds(line.stretches, chapter) || holds(line.guessed, chapter));

  function tip(chapter: number): Tip | undefined {
    const line = onStage(chapter);
    if (!line) return undefined;
    const meeting = lines.filter(({ convergence }) => holds(convergence, chapter)).map(({ name }) => name);
    const rows: Tip['rows'] = [[t.onStage, line.name]];
    if (meeting.length > 0) rows.push([t.convergence, meeting.join('、')]);
    if (line.mentions.includes(chapter)) rows.push([t.mention, t.yes]);
    if (line.violations.includes(chapter)) rows.push([t.violation, t.yes]);
    return { title: t.chapter(chapter), rows, note: holds(line.guessed, chapter) ? t.guessed : undefined };
  }

  const legend = (
    [
      ['onStage', 'stretches'],
      ['guessed', 'guessed'],
      ['convergence', 'convergence'],
      ['mention', 'mentions'],
      ['violation', 'violations'],
    ] as const
  ).filter(([, marks]) => lines.some((line) => line[marks].length > 0));
  const height = { '--lanes-height': `${lines.length * LANE_HEIGHT + axisRoom(first, last)}px` } as CSSProperties;
  return (
    <Part title={t.stage} aside={chips}>
      <div style={height}>
        <LaneChart
          key={choices}
          {...{ lanes, first, last, from, tip }}
          onChapter={(chapter) => onStage(chapter) && openChapter(chapter)}
        />
      </div>
      <ul className={styles.legend}>
        {legend.map(([mark]) => (
          <li className="row" key={mark} data-mark={mark}>
            {t[mark]}
          </li>
        ))}
      </ul>
    </Part>
  );
}
