import type { ChapterRange } from '@/bindings';

/** Ascending chapter numbers as ranges that hold no other chapter. */
export function stretches(chapters: number[]) {
  const ranges: ChapterRange[] = [];
  for (const chapter of chapters) {
    const last = ranges.at(-1);
    if (last?.[1] === chapter - 1) last[1] = chapter;
    else ranges.push([chapter, chapter]);
  }
  return ranges;
}
