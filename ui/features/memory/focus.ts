import type { ChapterRange, Entity, Scope, Slot } from '@/bindings';
import { go } from '@/shared/book/navigation';
import { onRenumbered } from '@/shared/book/renumbering';
import { perBook } from '@/shared/store';

/** `core` is beside the digests, and `secrets` is a tab of the bonds. */
export type Section =
  'overview' | 'contradictions' | 'digests' | 'core' | 'timeline' | 'bonds' | 'secrets' | 'storylines';

/** What the screen shows, or comes back to. */
export const [useShownPage, turnTo] = perBook<Section | Entity>('overview');
/** It stays as pages are turned; null is the latest. */
const [useShownChapter, showChapter, shownChapter] = perBook<number | null>(null);
export { showChapter };

/** The chapter that is shown, kept within those that are written. */
export function useChapterWithin([first, last]: ChapterRange) {
  return Math.min(Math.max(useShownChapter() ?? last, first), last);
}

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

export function showSection(section: Section) {
  turnTo(section);
  go('memory');
}

export const [useIsMovingIn, setMovingIn] = perBook(false);
/** The chapters that the dialog reads before any others. */
export const [useMovingFirst, setMovingFirst] = perBook<ChapterRange | null>(null);

/** Leads to the dialog that reads written chapters into the memory. */
export function showMovingIn(first: ChapterRange | null = null) {
  setMovingFirst(first);
  showSection('overview');
  setMovingIn(true);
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
