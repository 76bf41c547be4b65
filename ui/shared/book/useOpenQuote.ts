import { commands } from '../shell';
import { useNavigation } from './navigation';

/** Shows a chapter at a quotation, or from its top if the words are gone. */
export function useOpenQuote() {
  const { openChapter } = useNavigation();
  return (chapter: number, quote: string) =>
    void commands.placeOf(chapter, quote).then(
      (span) => openChapter(chapter, span ?? undefined),
      () => openChapter(chapter),
    );
}
