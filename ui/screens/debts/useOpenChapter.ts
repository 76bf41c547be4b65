import { openChapter } from '@/shared/book/navigation';
import { toast, useCommand } from '@/shared/shell';
import { t } from './words';

/** Interest runs through gaps in the numbering too, where there is nothing to open. */
export function useOpenChapter() {
  const chapters = useCommand('chapters', []).data;
  const exists = (chapter: number) => chapters?.some(({ key }) => key.number === chapter && key.extra === 0) ?? false;
  const open = (chapter: number) => {
    if (exists(chapter)) openChapter(chapter);
    else toast(t.unwritten(chapter));
  };
  return { exists, open };
}
