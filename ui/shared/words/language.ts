import { useSyncExternalStore } from 'react';
import type { Language } from '@/bindings';
import { signal } from '../signal';

const [announce, subscribe] = signal();
let language: Language = 'zh';

export const useLanguage = () => useSyncExternalStore(subscribe, () => language);

export function setLanguage(next: Language) {
  language = next;
  announce();
}
