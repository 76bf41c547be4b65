import type { ChapterRow } from '@/bindings';
import { knownAnswer, queryClient } from '../shell/queries';
import { signal } from '../signal';
import { perBook } from '../store';

/** The number that a chapter has now, given the one that it had. Null if it is gone. */
type Follow = (chapter: number) => number | null;

/** Each written chapter by number, as a key made of its title and its counts. An empty chapter's key is empty. */
function keysOf(rows: ChapterRow[]) {
  const keys = new Map<number, string>();
  for (const { number, path, title, length, han } of rows)
    if (number !== null && path !== null) keys.set(number, length > 0 ? `${length} ${han} ${title}` : '');
  return keys;
}

/** Compares two chapter lists, and so sees a shift from any source: the window, an undo or the command line. */
function follower(before: Map<number, string>, after: Map<number, string>): Follow {
  const known = new Set(before.values());
  const arrivals = new Map<string, number>();
  for (const [number, key] of after) if (before.get(number) !== key) arrivals.set(key, number);
  return (chapter) => {
    const was = before.get(chapter);
    const now = after.get(chapter);
    if (!was || was === now) return chapter;
    const isEdited = before.size === after.size || (!!now && !known.has(now));
    return arrivals.get(was) ?? (isEdited ? chapter : null);
  };
}

const [tell, onRenumbered] = signal<Follow>();
const [, remember, lastSeen] = perBook({ rows: [] as ChapterRow[], keys: new Map<number, string>() });
const [useRenumberings, setRenumberings, renumberings] = perBook(0);

/** Whatever the window keeps by chapter number must follow `onRenumbered`, or start afresh with `useRenumberings`. */
export { onRenumbered, useRenumberings };

queryClient.getQueryCache().subscribe((event) => {
  const rows = event.type === 'updated' && event.action.type === 'success' ? knownAnswer('chapters', []) : undefined;
  const before = lastSeen();
  if (!rows || rows === before.rows) return;
  const keys = keysOf(rows);
  remember({ rows, keys });
  const follow = follower(before.keys, keys);
  if ([...before.keys.keys()].every((chapter) => follow(chapter) === chapter)) return;
  tell(follow);
  setRenumberings(renumberings() + 1);
});
