// How the commands of `bindings.ts` reach the program.

import { invoke } from '@tauri-apps/api/core';
import type { Done } from '@/bindings';
import { noteChange } from './events';

export const read = <Output>(name: string, inputs: object) => invoke<Output>('run', { name, inputs });

/** Its changes are known by the time it ends, whether or not their events have come. */
export async function undoable<Output>(name: string, inputs: object) {
  const done = await read<Done<Output>>(name, inputs);
  done.changes.forEach(noteChange);
  return done;
}

export const write = async <Output>(name: string, inputs: object) => (await undoable<Output>(name, inputs)).value;
