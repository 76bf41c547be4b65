import { useSyncExternalStore } from 'react';
import type { Entity, Slot } from '../bindings';
import { useNavigation } from '../frame/navigation';

export type Section = 'overview' | 'storylines';

/** What the screen shows, or comes back to. The chapter stays as pages are turned; null is the latest. */
let shown: { page: Section | Entity; chapter: number | null } = { page: 'overview', chapter: null };
const listeners = new Set<() => void>();

export function turnTo(place: Partial<typeof shown>) {
  shown = { ...shown, ...place };
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useShownPage = () => useSyncExternalStore(subscribe, () => shown.page);
export const useShownChapter = () => useSyncExternalStore(subscribe, () => shown.chapter);

/** Opens an entity's page from anywhere, at the end of a chapter or of the book. */
export function useShowEntity() {
  const { go } = useNavigation();
  return (page: Entity, chapter: number | null = null) => {
    turnTo({ page, chapter });
    go('memory');
  };
}

export const idOf = (page: Section | Entity) => (typeof page === 'string' ? page : `${page.scope}:${page.name}`);
export const ownerOf = ({ scope, entity }: Slot): Entity => ({ scope, name: entity });
export const owns = ({ scope, name }: Entity, slot: Slot) => slot.scope === scope && slot.entity === name;
export const person = (name: string): Entity => ({ scope: 'characters', name });
