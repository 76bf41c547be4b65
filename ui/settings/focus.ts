import { useSyncExternalStore } from 'react';
import type { TextSpan } from '../editor';
import { useNavigation } from '../frame/navigation';

/** The page that the settings show, or come back to: a fixed page's name or a file's path. */
let chosen: { page: string; passage?: TextSpan } = { page: '' };
const listeners = new Set<() => void>();

export function choosePage(page: string, passage?: TextSpan) {
  chosen = { page, passage };
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useChosenPage = () => useSyncExternalStore(subscribe, () => chosen);

/** Opens the settings on a page, at a passage if it is a document. */
export function useShowPage() {
  const { go } = useNavigation();
  return (page: string, passage?: TextSpan) => {
    choosePage(page, passage);
    go('settings');
  };
}
