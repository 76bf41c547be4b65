/** The dashboard's lanes: charts, one above another, that share the chapter axis. */

import type { Appearances, PullBoard, ReviewTerms, Strength } from '../bindings';
import { decals, type Palette, type Series, valueAxis } from '../charts';
import { capitalized } from '../panel/terms';
import type { Spoken } from '../words';
import type { words } from './words';

export type Speech = Spoken<typeof words>;
export type Glyph = 'failed' | 'stale' | 'strengths' | 'minimum' | 'tooFew';

export interface Lane {
  title: string;
  /** Its share of the height. */
  weight: number;
  legend?: Glyph[];
  /** Why there is nothing in it. */
  blank?: string | false;
  axis: (palette: Palette) => object;
  series: (palette: Palette) => Series[];
}

type Block = [first: number, last: number, row: number, thickness: number];

const THICKNESS: Record<Strength, number> = { weak: 0.22, medium: 0.52, strong: 0.9 };
const BAR = { type: 'bar', barWidth: '64%', barMaxWidth: 22, large: true, progressive: 0 } as const;
const isBlank = (column: unknown[]) => column.every((value) => value === null);
const byChapter = (board: PullBoard, column: (number | null)[]) =>
  board.chapters.map((chapter, at) => [chapter, column[at] ?? null]);

const rows = (names: string[]) => (palette: Palette) => ({
  ...valueAxis(palette),
  type: 'category',
  data: names,
  inverse: true,
  axisLabel: { color: palette.faint, fontSize: 11, interval: 0, width: 60, overflow: 'truncate' },
  splitLine: { show: names.length > 1, lineStyle: { color: palette.hairline } },
});

/** Rectangles over whole chapters. Those of chapters too narrow to tell apart run together. */
const blocks = (data: Block[], fill: string): Series => ({
  type: 'custom',
  data,
  clip: true,
  progressive: 0,
  encode: { x: [0, 1], y: 2 },
  renderItem: ({ dataIndex }, api) => {
    const [first = 0, last = 0, row = 0, thickness = 1] = data[dataIndex] ?? [];
    const [[left = 0, middle = 0], [right = 0]] = [api.coord([first, row]), api.coord([last, row])];
    const [step = 1, band = 1] = api.size?.([1, 1]) as number[];
    const [margin, height] = [Math.min(11, Math.max(0.5, step * 0.4)), Math.max(2, Math.min(band, 24) * thickness)];
    const shape = { x: left - margin, y: middle - height / 2, width: right - left + 2 * margin, height };
    return { type: 'rect', shape: { ...shape, r: step > 6 ? 1.5 : 0 }, style: { fill }, emphasisDisabled: true };
  },
});

export function scoreLane(board: PullBoard, t: Speech): Lane {
  const scoreOf = new Map(board.chapters.map((chapter, at) => [chapter, board.scores[at]]));
  const lowest = Math.min(60, ...board.scores.map((score) => score ?? 100));
  const floor = Math.floor(lowest / 20) * 20;
  const marks = (chapters: number[]) => chapters.map((chapter) => [chapter, scoreOf.get(chapter) ?? floor]);
  return {
    title: t.score,
    weight: isBlank(board.scores) ? 1.2 : 4,
    legend: (['failed', 'stale'] as const).filter((flag) => board[flag].length > 0),
    blank: isBlank(board.scores) && t.noScores,
    axis: (palette) => ({ ...valueAxis(palette), min: floor, max: 100, interval: 20 }),
    series: ({ ink, sheet, accent, warn }) => [
      {
        type: 'line',
        data: byChapter(board, board.scores),
        color: ink,
        symbol: 'none',
        lineStyle: { width: 1.25, opacity: 0.7 },
        emphasis: { disabled: true },
      },
      { type: 'scatter', data: byChapter(board, board.scores), color: ink, symbolSize: 4, large: true, progressive: 0 },
      {
        type: 'scatter',
        data: marks(board.stale),
        symbol: 'diamond',
        symbolSize: 13,
        itemStyle: { color: sheet, borderColor: warn, borderWidth: 1.5, opacity: 1 },
      },
      {
        type: 'scatter',
        data: marks(board.failed),
        symbol: 'triangle',
        symbolRotate: 180,
        symbolSize: 10,
        itemStyle: { color: accent, opacity: 1 },
      },
    ],
  };
}

export function hookLane(board: PullBoard, t: Speech, kinds: ReviewTerms['hook']): Lane {
  const hooks = board.chapters.flatMap((chapter, at): Block[] => {
    const [row, strength] = [kinds.findIndex(({ value }) => value === board.hooks[at]), board.strengths[at]];
    return strength ? [[chapter, chapter, row, THICKNESS[strength]]] : [];
  });
  const hookless = board.hookless.map((chapter): Block => [chapter, chapter, kinds.length, THICKNESS.medium]);
  return {
    title: t.hook,
    weight: 4.6,
    legend: ['strengths'],
    blank: hooks.length + hookless.length === 0 && t.noHooks,
    axis: rows([...kinds.map(({ label }) => capitalized(t.say(label))), t.noHook]),
    series: ({ info, accent }) => [blocks(hooks, info), blocks(hookless, accent)],
  };
}

export function runLane({ runs }: PullBoard, t: Speech): Lane {
  const stretches = runs.map(({ chapters: [first, last] }): Block => [first, last, 0, 0.4]);
  return {
    title: t.runs,
    weight: 0.8,
    blank: runs.length === 0 && t.noRuns,
    axis: rows(['']),
    series: ({ warn }) => [blocks(stretches, warn)],
  };
}

export function payoffLane(board: PullBoard, t: Speech): Lane {
  const wanted = board.payoffs.map((found, at) => (found === null ? null : (board.payoffs_wanted[at] ?? 0)));
  const lacking = board.payoffs.map((found, at) => Math.max(0, (wanted[at] ?? 0) - (found ?? 0)) || null);
  const gaps = board.chapters.flatMap((chapter, at) => (lacking[at] ? [[chapter, wanted[at] ?? 0]] : []));
  return {
    title: t.payoffs,
    weight: isBlank(board.payoffs) ? 1.2 : 2.4,
    legend: ['minimum', 'tooFew'],
    blank: isBlank(board.payoffs) && t.noPayoffs,
    axis: (palette) => ({ ...valueAxis(palette), splitNumber: 2, minInterval: 1 }),
    series: (palette) => [
      // The minimum of a chapter that falls short stands behind its bar, so what shows of it is what is missing.
      {
        ...BAR,
        large: false,
        data: gaps,
        itemStyle: { color: palette.accent, decal: decals(palette).rising },
      },
      { ...BAR, barGap: '-100%', data: byChapter(board, board.payoffs), color: palette.good },
      {
        type: 'line',
        step: 'middle',
        data: byChapter(board, wanted),
        symbol: 'none',
        lineStyle: { color: palette.ink, width: 1, type: 'dashed' },
        emphasis: { disabled: true },
      },
    ],
  };
}

const amounts = (board: PullBoard, column: number[], title: string, weight: number, unit: string): Lane => ({
  title,
  weight,
  axis: (palette) => {
    const axis = valueAxis(palette);
    const axisLabel = { ...axis.axisLabel, hideOverlap: true, formatter: `{value}${unit}` };
    return { ...axis, splitNumber: weight < 3 ? 1 : 3, minInterval: 1, axisLabel };
  },
  series: ({ ghost }) => [{ ...BAR, data: byChapter(board, column), color: ghost }],
});

export const lengthLane = (board: PullBoard, t: Speech, weight: number) =>
  amounts(board, board.lengths, t.words, weight, '');

export const dialogueLane = (board: PullBoard, t: Speech) => amounts(board, board.dialogue, t.dialogue, 3, '%');

/** `people` is undefined while the book is being read. */
export function castLane(people: Appearances[] | undefined, t: Speech): Lane {
  const stretches = (people ?? []).flatMap(({ stretches }, row) =>
    stretches.map(([first, last]): Block => [first, last, row, 0.5]),
  );
  return {
    title: t.cast,
    weight: people?.length === 0 ? 1.2 : 7.5,
    blank: people ? people.length === 0 && t.noCast : t.counting,
    axis: rows((people ?? []).map(({ name }) => name)),
    series: ({ info }) => [blocks(stretches, info)],
  };
}
