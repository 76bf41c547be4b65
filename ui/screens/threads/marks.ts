import type { ThreadLine } from '@/bindings';
import type { Palette } from '@/shared/charts';

/** The first and last chapter in view. */
export type ChaptersInView = readonly [number, number];

const DISC = 'M1 6a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z';

/** Each mark has its own shape, drawn in a 12-unit square, so that colour only repeats what the shape says. */
export const MARKS = {
  planned: { path: DISC, hollow: true, color: 'info', size: 9 },
  planted: { path: DISC, hollow: false, color: 'soft', size: 9 },
  advanced: { path: 'M6 1l5 5-5 5-5-5Z', hollow: false, color: 'soft', size: 8 },
  target: { path: 'M1 2h10L6 11Z', hollow: true, color: 'soft', size: 11 },
  resolved: { path: 'M1.5 1.5h9v9h-9Z', hollow: false, color: 'good', size: 9 },
  abandoned: { path: 'M1.5 1.5l9 9M10.5 1.5l-9 9', hollow: true, color: 'faint', size: 8 },
} as const satisfies Record<string, { path: string; hollow: boolean; color: keyof Palette; size: number }>;

type MarkKind = keyof typeof MARKS;
export const MARK_KINDS = Object.keys(MARKS) as MarkKind[];

export function marksOf({ thread }: ThreadLine) {
  const { status, planted_chapter, advanced_chapters, target, ended_chapter } = thread;
  const marks: [MarkKind, number | null][] = [
    ['target', target?.[1] ?? null],
    [status === 'planned' ? 'planned' : 'planted', planted_chapter],
    ...advanced_chapters.map((chapter): [MarkKind, number] => ['advanced', chapter]),
    [status === 'resolved' ? 'resolved' : 'abandoned', ended_chapter],
  ];
  return marks.flatMap(([kind, chapter]) => (chapter === null ? [] : [{ kind, chapter }]));
}

/** From the first mark to the last, with the present chapter among them. */
export function extentOf(lines: ThreadLine[], present: number): ChaptersInView {
  const chapters = lines.flatMap(marksOf).map(({ chapter }) => chapter);
  const first = chapters.reduce((a, b) => Math.min(a, b), present);
  return [first, chapters.reduce((a, b) => Math.max(a, b), Math.max(present, first + 10))];
}

const NARROWEST = 10;

/** A span of that width with `anchor` at `share` of it, moved to lie within `whole`. */
export function placed(whole: ChaptersInView, width: number, anchor: number, share: number): ChaptersInView {
  const kept = Math.min(Math.max(Math.round(width), NARROWEST), whole[1] - whole[0]);
  const first = Math.min(Math.max(Math.round(anchor - kept * share), whole[0]), whole[1] - kept);
  return [first, first + kept];
}
