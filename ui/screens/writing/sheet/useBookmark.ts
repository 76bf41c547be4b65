import { useEffect, useRef } from 'react';
import type { ChapterKey } from '@/bindings';
import { sameKey } from '@/shared/book/chapters';
import { commands } from '@/shared/shell';
import { betweenTyping } from '@/shared/shell/typing';
import type { Surface } from '@/editor';

const PAUSE_MS = 1000;

/** Notes where the cursor is, and puts it back there when the desk opens, unless the author came for a passage. */
export function useBookmark(chapter: ChapterKey, surface: Surface | null, hasPassage: boolean) {
  const opened = useRef(false);
  const { number, extra } = chapter;

  useEffect(() => {
    if (!surface) return;
    const chapter = { number, extra };
    let isAwaited = !opened.current && !hasPassage;
    let latest = 0;

    const note = betweenTyping(
      () => void commands.setBookmark({ chapter, offset: latest }).catch(console.error),
      PAUSE_MS,
    );
    const stopWatching = surface.watch(({ offset }) => {
      isAwaited = false;
      opened.current = true;
      latest = offset;
      note.request();
    });

    async function resume() {
      const bookmark = await commands.bookmark();
      if (!isAwaited) return;
      opened.current = true;
      if (!bookmark || !sameKey(chapter, bookmark.chapter)) return;
      surface?.place(bookmark.offset);
      if (document.activeElement === document.body) surface?.focus();
    }
    if (isAwaited) resume().catch(console.error);

    return () => {
      isAwaited = false;
      // A late note would name this chapter as the last one open.
      note.cancel();
      stopWatching();
    };
  }, [number, extra, surface, hasPassage]);
}
