import type { Span } from '@/bindings';
import { go } from '@/shared/book/navigation';
import { perBook } from '@/shared/store';

/** The page that the bible shows, or comes back to: a fixed page's name or a file's path. */
const [useChosenPage, choose] = perBook<{ page: string; passage?: Span }>({ page: '' });
export { useChosenPage };

export const choosePage = (page: string, passage?: Span) => choose({ page, passage });

/** Opens the bible on a page, at a passage if it is a document. */
export function showPage(page: string, passage?: Span) {
  choosePage(page, passage);
  go('bible');
}
