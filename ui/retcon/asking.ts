import { useSyncExternalStore } from 'react';
import { commands } from '../shell';

/** The pane is closed, or open on a chapter's list, or open on whichever list comes first. */
type Shown = { chapter: number | null } | null;

let shown: Shown = null;
const listeners = new Set<() => void>();

function show(next: Shown) {
  shown = next;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const showRetcon = (chapter: number | null) => show({ chapter });
/** After a change that may have left the chapter a list. */
export const showRetconIfAny = (chapter: number) =>
  void commands.retcon(chapter).then(
    ({ published, unpublished }) => published.open + unpublished.open > 0 && showRetcon(chapter),
    () => undefined,
  );
export const closeRetcon = () => show(null);
export const useShownRetcon = () => useSyncExternalStore(subscribe, () => shown);
