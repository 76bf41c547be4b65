import type { Hit, HitGroup } from '../bindings';
import { useNavigation } from '../frame/navigation';
import { choosePage, useShowPage } from '../settings/focus';
import { askForThreads } from '../threads/focus';

/** Leads to a hit's passage, card or document. */
export function useVisit() {
  const { go, openChapter } = useNavigation();
  const showPage = useShowPage();
  return ({ id, place }: HitGroup, hit: Hit) => {
    // A new object, so that a second visit shows the passage again.
    const passage = { ...hit.span };
    switch (place.kind) {
      case 'chapter':
        return openChapter(place.key, passage);
      case 'summary':
        return openChapter(place.chapter);
      case 'card':
        return showPage(id);
      case 'document':
        return showPage(id, passage);
      case 'storylines':
      case 'corrections':
        return showPage(place.kind);
      case 'threads':
        askForThreads(null);
        return go('threads');
      case 'main_outline':
        choosePage(id, passage);
        return go('outline');
      case 'plans':
        return go('outline');
    }
  };
}
