import type { TextSpan } from '../editor';
import { useNavigation } from '../frame/navigation';
import { perBook } from '../frame/perBook';

/** The page that the settings show, or come back to: a fixed page's name or a file's path. */
const [useChosenPage, choose] = perBook<{ page: string; passage?: TextSpan }>({ page: '' });
export { useChosenPage };

export const choosePage = (page: string, passage?: TextSpan) => choose({ page, passage });

/** Opens the settings on a page, at a passage if it is a document. */
export function useShowPage() {
  const { go } = useNavigation();
  return (page: string, passage?: TextSpan) => {
    choosePage(page, passage);
    go('settings');
  };
}
