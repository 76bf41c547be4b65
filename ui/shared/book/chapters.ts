import type { ChapterKey, ChapterRange, ChapterRow } from '@/bindings';
import { containing } from '../containing';

export const keyId = ({ number, extra }: ChapterKey) => `${number}+${extra}`;

const compare = (a: ChapterKey, b: ChapterKey) => a.number - b.number || a.extra - b.extra;

export const sameKey = (a: ChapterKey, b: ChapterKey | null) => b !== null && compare(a, b) === 0;

/** The wanted chapter, or the one before it if it is gone. With none wanted, the last one that is written. */
export function nearestRow(rows: ChapterRow[], wanted: ChapterKey | null) {
  return rows.findLast((row) => (wanted ? compare(row.key, wanted) <= 0 : row.stage !== 'planned')) ?? rows[0];
}

export interface VolumeItem {
  volume: string;
  first: boolean;
  chapters: number;
  folded: boolean;
}

export type ListItem = { row: ChapterRow } | VolumeItem;

/** The list's lines: chapters under their volumes, or only those whose number or title matches the filter. */
export function listItems(rows: ChapterRow[], filter: string, foldedVolumes: readonly string[]): ListItem[] {
  const wanted = filter.normalize('NFKC').trim();
  if (wanted) {
    const number = /^第?\s*0*(\d+)\s*章?$/.exec(wanted)?.[1];
    const holds = containing(wanted);
    const matches = (row: ChapterRow) => holds(row.title) || (number && String(row.number).startsWith(number));
    return rows.filter(matches).map((row) => ({ row }));
  }
  const items: ListItem[] = [];
  const firstVolume = rows.find(({ volume }) => volume !== null)?.volume;
  let open = null as VolumeItem | null;
  for (const row of rows) {
    if (row.volume === null) open = null;
    else if (row.volume !== open?.volume) {
      open = {
        volume: row.volume,
        first: row.volume === firstVolume,
        chapters: 0,
        folded: foldedVolumes.includes(row.volume),
      };
      items.push(open);
    }
    if (open) open.chapters += 1;
    if (!open?.folded) items.push({ row });
  }
  return items;
}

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
