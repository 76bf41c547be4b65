import type { Hit, HitGroup } from '@/bindings';
import { go, openChapter } from '@/shared/book/navigation';
import { choosePage, showPage } from '@/features/bible/focus';

/** Leads to a hit's passage, card or document. */
export function visit({ id, place }: HitGroup, hit: Hit) {
  // A new object, so that a second visit shows the passage again.
  const passage = { ...hit.span };
  if (place.kind === 'chapter') openChapter(place.key, passage);
  else if (place.kind === 'summary') openChapter(place.chapter);
  else if (place.kind === 'card') showPage(id);
  else if (place.kind === 'document') showPage(id, passage);
  else if (place.kind === 'storylines' || place.kind === 'corrections') showPage(place.kind);
  else if (place.kind === 'threads') go('threads');
  else {
    if (place.kind === 'main_outline') choosePage(id, passage);
    go('outline');
  }
}
