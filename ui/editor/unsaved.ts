import { useSyncExternalStore } from 'react';
import { signal } from '../shell/signal';

export type SaveState = 'saved' | 'saving' | 'failed';

/** Anything that may hold typed text which is not yet on disk. */
interface Holder {
  flush(): Promise<void>;
  release?(): void;
}

/** A save between two keys is not worth a flicker in the status bar. */
const STEADY_MS = 200;

const holders = new Map<Holder, SaveState>();
const [announce, subscribe] = signal();

export function reportSaveState(holder: Holder, state: SaveState) {
  if (state === 'saved') holders.delete(holder);
  else holders.set(holder, state);
  if (state === 'saved') setTimeout(announce, STEADY_MS);
  else announce();
}

/** Rejects with the fault of any text that could not be saved. */
export async function flushAll() {
  await Promise.all([...holders.keys()].map((holder) => holder.flush()));
}

/** Before leaving the book. Rejects only if some text is neither saved nor rescued. */
export async function saveOrRescueAll() {
  await Promise.allSettled([...holders.keys()].map((holder) => holder.flush()));
  [...holders.keys()].forEach((holder) => holder.release?.());
  await flushAll();
}

function worst(): SaveState {
  if (holders.size === 0) return 'saved';
  return [...holders.values()].includes('failed') ? 'failed' : 'saving';
}

export const useSaveState = () => useSyncExternalStore(subscribe, worst);
