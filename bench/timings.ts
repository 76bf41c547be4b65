import { afterAll } from 'vitest';
import { sizes } from './book';

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN;
}

export function stopwatch(action: () => unknown) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** Collects figures by feature and book size, and prints them as a Markdown table when the file has run. */
export function timings(title: string) {
  const rows = new Map<string, Map<number, number>>();
  afterAll(() => {
    const line = (cells: (string | number)[]) => `| ${cells.join(' | ')} |\n`;
    const cells = (figures: Map<number, number>) => sizes.map((size) => figures.get(size)?.toFixed(0) ?? '');
    const body = [...rows].map(([feature, figures]) => line([feature, ...cells(figures)]));
    process.stdout.write(`\n${line([title, ...sizes])}${line(['---', ...sizes.map(() => '--:')])}${body.join('')}`);
  });
  const note = (feature: string, size: number, figure: number) =>
    void rows.set(feature, (rows.get(feature) ?? new Map<number, number>()).set(size, figure));
  return {
    note,
    /** Notes the median of what `run` returns. */
    async median(feature: string, size: number, runs: number, run: (turn: number) => number | Promise<number>) {
      const figures = [];
      for (let turn = 0; turn < runs; turn++) figures.push(await run(turn));
      note(feature, size, percentile(figures, 0.5));
    },
  };
}
