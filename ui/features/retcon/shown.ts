import { useEffect } from 'react';
import type { Retcon } from '@/bindings';
import { onRenumbered } from '@/shared/book/renumbering';
import { commands } from '@/shared/shell';
import { perBook } from '@/shared/store';

/** The pane is closed, or open on a chapter's list, or open on whichever list comes first. */
type Shown = { chapter: number | null } | null;

const [useShownRetcon, show, shown] = perBook<Shown>(null);
export { useShownRetcon };

onRenumbered((follow) => {
  const chapter = shown()?.chapter;
  if (typeof chapter === 'number') show({ chapter: follow(chapter) });
});

export const isOpen = ({ published, unpublished }: Retcon) => published.open + unpublished.open > 0;
export const showRetcon = (chapter: number | null) => show({ chapter });
/** After a change that may have left the chapter a list. */
export const showRetconIfAny = (chapter: number) =>
  void commands.retcon(chapter).then(
    (list) => isOpen(list) && showRetcon(chapter),
    () => undefined,
  );
export function closeRetcon() {
  show(null);
}
/** For a screen whose own list the pane would cover. */
export const useCloseRetconOnArrival = () => useEffect(closeRetcon, []);
