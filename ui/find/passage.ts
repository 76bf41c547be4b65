import type { Surface, TextSpan } from '../editor';

/** Leaves the focus in the search pane if it is there, or a second Enter would break the author's paragraph. */
export function showPassage(surface: Surface, passage: TextSpan) {
  const focused = document.activeElement;
  surface.reveal(passage);
  if (focused instanceof HTMLElement && focused.closest('[role=search]')) focused.focus();
}
