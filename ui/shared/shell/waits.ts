import { store } from '../store';

const [useWaits, setWaits, waits] = store(0);

/** For a wait that is neither a query nor an action, so that the window can say so if it drags on. */
export function noteWait<Result>(work: Promise<Result>) {
  setWaits(waits() + 1);
  return work.finally(() => setWaits(waits() - 1));
}

export const useIsWaiting = () => useWaits() > 0;
