/**
 * A lane's marks, each kind drawn as one path of what is in view. A series with an item for each of 3,000 chapters
 * costs more to lay out than a whole dashboard may take.
 */

import type { Series } from './engine';

/** From chapters and values to pixels. */
interface Scale {
  x: (chapter: number) => number;
  y: (value: number) => number;
  /** The width of one chapter, and the height of one unit or row. */
  step: number;
  unit: number;
  sees: (first: number, last?: number) => boolean;
}

export type ChartPoint = [chapter: number, value: number];
export type Block = [first: number, last: number, row: number, thickness: number];
export type Layer = (scale: Scale) => { outline: string; style: object };

const WIDEST_MARK = 22;
const TALLEST_BLOCK = 26;

export const rectangle = (x: number, y: number, width: number, height: number) =>
  `M${x.toFixed(1)} ${y.toFixed(1)}h${width.toFixed(1)}v${height.toFixed(1)}h${(-width).toFixed(1)}z`;

/** The marks of chapters too narrow to tell apart run together. */
const markWidth = (step: number, least: number) => Math.max(least, Math.min(WIDEST_MARK, step * 0.7));

export const blocks =
  (all: Block[], fill: string): Layer =>
  ({ x, y, step, unit, sees }) => {
    const width = markWidth(step, 1);
    const outlines = all
      .filter(([first, last]) => sees(first, last))
      .map(([first, last, row, thickness]) => {
        const height = Math.max(2, Math.min(unit, TALLEST_BLOCK) * thickness);
        return rectangle(x(first) - width / 2, y(row) - height / 2, x(last) - x(first) + width, height);
      });
    return { outline: outlines.join(''), style: { fill } };
  };

export const bars =
  (all: [chapter: number, to: number, from?: number][], style: object, leastWidth = 1): Layer =>
  ({ x, y, step, sees }) => {
    const width = markWidth(step, leastWidth);
    const outlines = all
      .filter(([chapter]) => sees(chapter))
      .map(([chapter, to, from = 0]) => rectangle(x(chapter) - width / 2, y(to), width, y(from) - y(to)));
    return { outline: outlines.join(''), style };
  };

/** Broken where a chapter has no value. With `level`, a value holds for its chapter's whole width. */
export const line =
  (all: ChartPoint[], style: object, level = false): Layer =>
  ({ x, y, sees }) => {
    const steps = all
      .filter(([chapter]) => sees(chapter - 1, chapter + 1))
      .map(([chapter, value], at, shown) => {
        const pen = shown[at - 1]?.[0] === chapter - 1 ? 'L' : 'M';
        if (level) return `${pen}${x(chapter - 0.5)} ${Math.round(y(value)) + 0.5}H${x(chapter + 0.5)}`;
        // A stroke of no length leaves a dot, for a chapter that stands alone.
        return `${pen}${x(chapter)} ${y(value)}${pen === 'M' ? 'h0.1' : ''}`;
      });
    return { outline: steps.join(''), style: { ...style, fill: 'none' } };
  };

export const SYMBOLS = {
  dot: 'm-2.2 0a2.2 2.2 0 0 0 4.4 0a2.2 2.2 0 0 0-4.4 0z',
  triangle: 'm-5 -4h10l-5 10z',
  diamond: 'm0 -6l6 6l-6 6l-6 -6z',
};

/** Drawn only while a chapter is at least `leastStep` wide. */
export const symbols =
  (all: ChartPoint[], symbol: string, style: object, leastStep = 0): Layer =>
  ({ x, y, step, sees }) => {
    const shown = step < leastStep ? [] : all.filter(([chapter]) => sees(chapter));
    return { outline: shown.map(([chapter, value]) => `M${x(chapter)} ${y(value)}${symbol}`).join(''), style };
  };

/** So that a symbol on a lane's edge is not cut in half. */
const OVERHANG = 8;

export const seriesOf = (layers: Layer[], first: number): Series => ({
  type: 'custom',
  silent: true,
  data: [[first, 0]],
  renderItem: ({ coordSys }, api) => {
    const box = coordSys as typeof coordSys & Record<'x' | 'y' | 'width' | 'height', number>;
    const [[left = 0, base = 0], [, above = 0]] = [api.coord([first, 0]), api.coord([first, 1])];
    const [step = 1, unit = 1] = api.size?.([1, 1]) as number[];
    const x = (chapter: number) => left + (chapter - first) * step;
    const y = (value: number) => base + value * (above - base);
    const sees = (from: number, to = from) => x(to + 0.5) > box.x && x(from - 0.5) < box.x + box.width;
    const drawn = layers.map((layer) => layer({ x, y, step, unit, sees })).filter(({ outline }) => outline);
    return {
      type: 'group',
      clipPath: { type: 'rect', shape: { ...box, y: box.y - OVERHANG, height: box.height + 2 * OVERHANG } },
      $mergeChildren: false,
      children: drawn.map(({ outline, style }) => ({ type: 'path', shape: { pathData: outline }, style })),
    };
  },
});
