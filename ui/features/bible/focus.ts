import type { Span } from '@/bindings';
import { useNavigation } from '@/shared/book/navigation';
import { perBook } from '@/shared/perBook';

/** The page that the settings show, or come back to: a fixed page's name or a file's path. */
const [useChosenPage, choose] = perBook<{ page: string; passage?: Span }>({ page: '' });
export { useChosenPage };

export const choosePage = (page: string, passage?: Span) => choose({ page, passage });

/** Opens the settings on a page, at a passage if it is a document. */
export function useShowPage() {
  const { go } = useNavigation();
  return (page: string, passage?: Span) => {
    choosePage(page, passage);
    go('bible');
  };
}
