import type { ChapterKey } from '@/bindings';
import { sameKey } from '@/shared/book/chapters';

let desk: { chapter: ChapterKey; cursor: () => number } | null = null;

/** Lets the chapter list, which stands beside the desk, split at its cursor. Returns the way to stop. */
export function shareCursor(chapter: ChapterKey, cursor: () => number) {
  desk = { chapter, cursor };
  return () => void (desk = null);
}

/** None unless that chapter is on the desk. */
export const cursorIn = (number: number) =>
  desk && sameKey({ number, extra: 0 }, desk.chapter) ? desk.cursor() : null;
