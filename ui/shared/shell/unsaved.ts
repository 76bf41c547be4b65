import { useSyncExternalStore } from 'react';
import { signal } from '../signal';
import { noteWait } from './waits';

/** From bad to good. A `partial` save left out a field that the book cannot take. */
const STATES = ['failed', 'late', 'partial', 'saving', 'saved'] as const;
type SaveState = (typeof STATES)[number];

/** Anything that may hold typed text which is not yet on disk. */
interface Holder {
  /** Before an action. Rejects if the action must not go on. */
  settle(): Promise<void>;
  /** Before the book or the window closes. Rejects if the text is neither saved nor rescued. */
  leave(): Promise<void>;
  abandon?(): void;
}

/** A save between two keys is not worth a flicker in the status bar. */
const STEADY_MS = 200;

const holders = new Map<Holder, { state: SaveState; fault: unknown }>();
const [announce, subscribe] = signal();
let actions = 0;

export function reportSaveState(holder: Holder, state: SaveState, fault?: unknown) {
  if (state === 'saved') holders.delete(holder);
  else holders.set(holder, { state, fault });
  if (state === 'saved') setTimeout(announce, STEADY_MS);
  else announce();
}

/** Tells whether the author has done anything but type between two moments. */
export const actionsSoFar = () => actions;

/** Before an action. Rejects with the fault of any text that the action cannot do without. */
export async function flushAll() {
  actions += 1;
  await noteWait(Promise.all([...holders.keys()].map((holder) => holder.settle())));
}

/** Before what must work while saving fails. Rejects only if some text is neither saved nor rescued. */
export async function keepAll() {
  actions += 1;
  await Promise.all([...holders.keys()].map((holder) => holder.leave()));
}

/** When the book closes. */
export function abandonUnsaved() {
  for (const [holder, { state }] of holders) if (state !== 'saving') holder.abandon?.();
}

function worst() {
  return [...holders.values()].sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state))[0];
}

export const useSaveState = () => useSyncExternalStore(subscribe, () => worst()?.state ?? 'saved');

/** The fault behind the save state, which names its file or card. */
export const whyUnsaved = () => worst()?.fault;
