import { onRenumbering } from '../shell/queries';
import { signal } from '../signal';
import { perBook } from '../store';
import { sameKey } from './chapters';
import { place, putOnDesk } from './navigation';

/** The number that a chapter has now, given the one that it had. Null if it is gone. */
type Follow = (chapter: number) => number | null;

const [tell, onRenumbered] = signal<Follow>();
const [useRenumberings, setRenumberings, renumberings] = perBook(0);

/** Whatever the window keeps by chapter number must follow `onRenumbered`, or start afresh with `useRenumberings`. */
export { onRenumbered, useRenumberings };

onRenumbering(({ renumbered, byAnotherProgram }) => {
  tell((number) => {
    const moved = renumbered.find(({ from }) => sameKey(from, { number, extra: 0 }));
    if (!moved) return number;
    return moved.gone ? null : moved.to.number;
  });
  setRenumberings(renumberings() + 1);
  // After another program's renumbering only a chapter that is being typed is followed, by its draft.
  const onDesk = renumbered.find(({ from }) => sameKey(from, place().chapter));
  if (onDesk && !byAnotherProgram) putOnDesk(onDesk.to, place().screen);
});
