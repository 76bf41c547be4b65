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
      case 'chapter': {
        openChapter(place.key, passage);
        return;
      }
      case 'summary': {
        openChapter(place.chapter);
        return;
      }
      case 'card': {
        showPage(id);
        return;
      }
      case 'document': {
        showPage(id, passage);
        return;
      }
      case 'storylines':
      case 'corrections': {
        showPage(place.kind);
        return;
      }
      case 'threads':
        askForThreads(null);
        {
          go('threads');
          return;
        }
      case 'main_outline':
        choosePage(id, passage);
        {
          go('outline');
          return;
        }
      case 'plans': {
        go('outline');
        return;
      }
    }
  };
}
