import { useSyncExternalStore } from 'react';
import { signal } from './signal';

const [resetPerBook, onReset] = signal();
export { resetPerBook };

/** A value that outlasts a change of screen, but not a change of book: its hook, its setter and its getter. */
export function perBook<Value>(initial: Value) {
  let value = initial;
  const [announce, subscribe] = signal();
  onReset(() => (value = initial));
  const useValue = () => useSyncExternalStore(subscribe, () => value);
  function set(next: Value) {
    value = next;
    announce();
  }
  return [useValue, set, () => value] as const;
}
