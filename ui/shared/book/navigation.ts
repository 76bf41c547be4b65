import { createContext, use } from 'react';
import type { ChapterKey, OpenBook, Span } from '@/bindings';
import { commands, useAction } from '../shell';
import { store } from '../store';

interface Place {
  /** An id from `app/screens.ts`. */
  screen: string;
  /** The chapter that was asked for, which may have gone since. */
  chapter: ChapterKey | null;
  passage: Span | null;
}

export const [usePlace, setPlace, place] = store<Place>({ screen: 'writing', chapter: null, passage: null });

export const startAt = (book: OpenBook | null) =>
  setPlace({ screen: 'writing', chapter: book?.last_chapter ?? null, passage: null });

export const go = (screen: string) => setPlace({ ...place(), screen, passage: null });

/** The book opens at this chapter next time too. */
export function putOnDesk(chapter: ChapterKey, screen: string, passage: Span | null = null) {
  setPlace({ screen, chapter, passage });
  commands.rememberChapter(chapter).catch(console.error);
}

/** Shows a chapter on the writing desk, at a passage if one is given. */
export function openChapter(wanted: ChapterKey | number, passage: Span | null = null) {
  const chapter = typeof wanted === 'number' ? { number: wanted, extra: 0 } : wanted;
  putOnDesk(chapter, 'writing', passage);
}

/** Shows a chapter at a quotation, or from its top if the words are gone. */
export const openQuote = (chapter: number, quote: string) =>
  void commands.placeOf(chapter, quote).then(
    (span) => openChapter(chapter, span),
    () => openChapter(chapter),
  );

export const useAddChapter = () => useAction(commands.addChapter, { onDone: ({ key }) => openChapter(key) });

export const ChapterContext = createContext<ChapterKey | null>(null);

/** The chapter on the writing desk, which stays there while another screen is shown. */
export const useChapter = () => use(ChapterContext);
