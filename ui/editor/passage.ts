import type { Span } from '@/bindings';
import type { Surface } from './surface';

/** Leaves the focus in the search pane if it is there, or a second Enter would break the author's paragraph. */
export function showPassage(surface: Surface, passage: Span) {
  const focused = document.activeElement;
  surface.reveal(passage);
  if (focused instanceof HTMLElement && focused.closest('[role=search]')) focused.focus();
}
