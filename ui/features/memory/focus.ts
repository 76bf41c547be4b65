import type { Entity, Scope, Slot } from '@/bindings';
import { go } from '@/shared/book/navigation';
import { onRenumbered } from '@/shared/book/renumbering';
import { perBook } from '@/shared/store';

export type Section = 'overview' | 'storylines';

/** What the screen shows, or comes back to. */
export const [useShownPage, turnTo] = perBook<Section | Entity>('overview');
/** It stays as pages are turned; null is the latest. */
const [useShownChapter, showChapter, shownChapter] = perBook<number | null>(null);
export { showChapter, useShownChapter };

onRenumbered((follow) => {
  const chapter = shownChapter();
  if (chapter !== null) showChapter(follow(chapter));
});

/** Opens an entity's page from anywhere, at the end of a chapter or of the book. */
export function showEntity(page: Entity, chapter: number | null = null) {
  turnTo(page);
  showChapter(chapter);
  go('memory');
}

export const idOf = (page: Section | Entity) => (typeof page === 'string' ? page : `${page.scope}:${page.name}`);
export const ownerOf = ({ scope, entity }: Slot): Entity => ({ scope, name: entity });
export const owns = ({ scope, name }: Entity, slot: Slot) => slot.scope === scope && slot.entity === name;
export const person = (name: string): Entity => ({ scope: 'characters', name });

export const INWARD: Partial<Record<Scope, 'holders' | 'present' | 'members'>> = {
  items: 'holders',
  locations: 'present',
  factions: 'members',
};
