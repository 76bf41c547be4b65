/** The dashboard's lanes: charts, one above another, that share the chapter axis. */

import type { Appearances, PullBoard, Strength } from '@/bindings';
import { decals, type Lane, type Palette, valueAxis } from '@/shared/charts';
import { bars, type Block, blocks, type ChartPoint, line, SYMBOLS, symbols } from '@/shared/charts/marks';
import { terms } from '@/features/review/terms';
import { t } from './words';

const THICKNESS: Record<Strength, number> = { weak: 0.2, medium: 0.5, strong: 0.86 };
const BLANK_WEIGHT = 1.2;

const points = (board: PullBoard, column: (number | null)[]) =>
  board.chapters.map((chapter, at) => [chapter, column[at]]).filter((point): point is ChartPoint => point[1] !== null);

const rows = (names: string[]) => (palette: Palette) => ({
  ...valueAxis(palette),
  type: 'category',
  data: names,
  inverse: true,
  axisLabel: { color: palette.faint, fontSize: 11, interval: 0, width: 60, overflow: 'truncate' },
  splitLine: { show: names.length > 1, lineStyle: { color: palette.hairline } },
});

/** From 0 to the least multiple of `round` that holds every value. */
const amounts = (values: ChartPoint[], round: number, parts: number, unit = '') => {
  const most = values.reduce((most, [, value]) => Math.max(most, value), 1);
  const interval = Math.ceil(most / parts / round) * round;
  return (palette: Palette) => {
    const axis = valueAxis(palette);
    const axisLabel = { ...axis.axisLabel, formatter: `{value}${unit}` };
    return { ...axis, min: 0, max: interval * parts, interval, axisLabel };
  };
};

export function scoreLane(board: PullBoard): Lane {
  const scores = points(board, board.scores);
  const scoreOf = new Map(scores);
  const floor = Math.floor(scores.reduce((least, [, score]) => Math.min(least, score), 60) / 20) * 20;
  const flags = (chapters: number[]) => chapters.map((chapter): ChartPoint => [chapter, scoreOf.get(chapter) ?? floor]);
  return {
    title: t.score,
    weight: scores.length > 0 ? 4 : BLANK_WEIGHT * 1.5,
    legend: (['failed', 'stale'] as const).filter((flag) => board[flag].length > 0),
    blank: scores.length === 0 && t.noScores,
    axis: (palette) => ({ ...valueAxis(palette), min: floor, max: 100, interval: 20 }),
    layers: ({ ink, soft, sheet, accent, warn }) => [
      line(scores, { stroke: soft, lineWidth: 1.25, lineCap: 'round', lineJoin: 'round' }),
      symbols(scores, SYMBOLS.dot, { fill: ink }, 5),
      symbols(flags(board.stale), SYMBOLS.diamond, { fill: sheet, stroke: warn, lineWidth: 1.5 }),
      symbols(flags(board.failed), SYMBOLS.triangle, { fill: accent }),
    ],
  };
}

export function hookLane(board: PullBoard): Lane {
  const kinds = terms.options('hook');
  const hooks = board.chapters.flatMap((chapter, at): Block[] => {
    const row = kinds.findIndex(({ value }) => value === board.hooks[at]);
    const strength = board.strengths[at];
    return strength ? [[chapter, chapter, row, THICKNESS[strength]]] : [];
  });
  const hookless = board.hookless.map((chapter): Block => [chapter, chapter, kinds.length, THICKNESS.medium]);
  return {
    title: t.hook,
    weight: 4.6,
    legend: ['strengths'],
    blank: hooks.length + hookless.length === 0 && t.noHooks,
    axis: rows([...kinds.map(({ label }) => label), t.noHook]),
    layers: ({ info, accent }) => [blocks(hooks, info), blocks(hookless, accent)],
  };
}

export function runLane({ runs }: PullBoard): Lane {
  const stretches = runs.map(({ chapters: [first, last] }): Block => [first, last, 0, 0.4]);
  return {
    title: t.runs,
    weight: 0.8,
    blank: runs.length === 0 && t.noRuns,
    axis: rows(['']),
    layers: ({ warn }) => [blocks(stretches, warn)],
  };
}

export function payoffLane(board: PullBoard): Lane {
  const found = points(board, board.payoffs);
  const wantedOf = new Map(points(board, board.payoffs_wanted));
  const against = found.map(([chapter, count]): [...ChartPoint, number] => [
    chapter,
    wantedOf.get(chapter) ?? 0,
    count,
  ]);
  const wanted = against.map(([chapter, least]): ChartPoint => [chapter, least]);
  const missing = against.filter(([, least, count]) => count < least);
  return {
    title: t.payoffs,
    weight: found.length > 0 ? 2.4 : BLANK_WEIGHT,
    legend: found.length > 0 ? ['minimum', 'tooFew'] : [],
    blank: found.length === 0 && t.noPayoffs,
    axis: amounts([...found, ...wanted], 1, 2),
    layers: (palette) => [
      bars(found, { fill: palette.good, opacity: 0.6 }),
      bars(missing, { fill: palette.accent, decal: decals(palette).rising }, 3),
      line(wanted, { stroke: palette.ink, lineWidth: 1, lineDash: [3, 3] }, true),
    ],
  };
}

export function lengthLane(board: PullBoard, isSmall: boolean): Lane {
  const lengths = points(board, board.lengths);
  return {
    title: t.words,
    weight: isSmall ? 1.5 : 3,
    axis: amounts(lengths, 500, isSmall ? 1 : 2),
    layers: ({ ghost }) => [bars(lengths, { fill: ghost })],
  };
}

export function dialogueLane(board: PullBoard): Lane {
  const shares = points(board, board.dialogue);
  return {
    title: t.dialogue,
    weight: 3,
    axis: amounts(shares, 10, 2, '%'),
    layers: ({ good }) => [bars(shares, { fill: good, opacity: 0.6 })],
  };
}

/** `people` is undefined while the book is being read. */
export function castLane(people: Appearances[] | undefined): Lane {
  const stretches = (people ?? []).flatMap(({ stretches }, row) =>
    stretches.map(([first, last]): Block => [first, last, row, 0.5]),
  );
  return {
    title: t.cast,
    weight: people?.length === 0 ? BLANK_WEIGHT : 7.5,
    blank: people ? people.length === 0 && t.noCast : t.counting,
    axis: rows(people?.length ? people.map(({ name }) => name) : ['']),
    layers: ({ info }) => [blocks(stretches, info)],
  };
}
