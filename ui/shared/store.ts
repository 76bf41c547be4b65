import { useSyncExternalStore } from 'react';
import { signal } from './signal';

/** A value kept outside React: its hook, its setter and its getter. */
export function store<Value>(initial: Value) {
  let value = initial;
  const [announce, subscribe] = signal();
  const get = () => value;
  const useValue = () => useSyncExternalStore(subscribe, get);
  function set(next: Value) {
    value = next;
    announce();
  }
  return [useValue, set, get] as const;
}

const [resetPerBook, onReset] = signal();
export { resetPerBook };

/** A `store` that outlasts a change of screen, but not a change of book. */
export function perBook<Value>(initial: Value) {
  const [useValue, set, get] = store(initial);
  onReset(() => set(initial));
  return [useValue, set, get] as const;
}
