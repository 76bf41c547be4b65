import { useSyncExternalStore } from 'react';
import { signal } from '../signal';

let waits = 0;
const [announce, subscribe] = signal();

/** For a wait that is neither a query nor an action, so that the window can say so if it drags on. */
export async function noteWait<Result>(work: Promise<Result>) {
  waits += 1;
  announce();
  try {
    return await work;
  } finally {
    waits -= 1;
    announce();
  }
}

export const useIsWaiting = () => useSyncExternalStore(subscribe, () => waits > 0);
