import type { ChapterKey } from '@/bindings';
import { place } from '@/shared/book/navigation';
import { focusText } from '@/shared/offers/regions';
import { perBook } from '@/shared/store';

export interface Search {
  text: string;
  replacement: string;
  aliases: boolean;
  onlyChapter: boolean;
  replacing: boolean;
  /** The chapter that was open when the search was made. It stays first while the author walks through the hits. */
  first: ChapterKey | null;
  /** How often the pane has been asked for since it was last closed. Each time, its field takes the focus. */
  requests: number;
}

/** It is kept while the pane is closed, so that the pane opens again on the same words. */
const [useSearch, setSearch, search] = perBook<Search>({
  text: '',
  replacement: '',
  aliases: true,
  onlyChapter: false,
  replacing: false,
  first: null,
  requests: 0,
});
export { useSearch };

export const changeSearch = (change: Partial<Search>) => setSearch({ ...search(), first: place().chapter, ...change });

const LONGEST_SELECTION = 40;

function selectedText() {
  const field = document.activeElement;
  const text =
    field instanceof HTMLTextAreaElement
      ? field.value.slice(field.selectionStart, field.selectionEnd)
      : (getSelection()?.toString() ?? '');
  return text.trim() && text.length <= LONGEST_SELECTION && !text.includes('\n') ? text : undefined;
}

/** Opens the search pane, on the selected words unless others are given. */
export function askToFind({ text = selectedText() ?? search().text, onlyChapter = false, replacing = false }) {
  changeSearch({ text, onlyChapter, replacing, requests: search().requests + 1 });
}

export function closeSearch() {
  changeSearch({ requests: 0 });
  focusText();
}
