import { createContext, use } from 'react';
import type { ChapterKey, Span } from '@/bindings';

export interface Navigation {
  /** Shows the screen that has this id in `screens.ts`. */
  go: (screen: string) => void;
  /** The chapter on the writing desk, which stays there while another screen is shown. */
  chapter: ChapterKey | null;
  /** Shows a chapter on the writing desk, at a passage if one is given. */
  openChapter: (chapter: ChapterKey | number, passage?: Span) => void;
  passage: Span | null;
}

export const NavigationContext = createContext<Navigation | null>(null);

export function useNavigation() {
  const navigation = use(NavigationContext);
  if (!navigation) throw new Error('There is no navigation outside an open book');
  return navigation;
}
