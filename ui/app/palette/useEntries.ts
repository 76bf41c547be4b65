import { ChevronRight, FileText, type LucideIcon, Search, UserRound } from 'lucide-react';
import { keyId, listItems } from '@/shared/book/chapters';
import { useNavigation } from '@/shared/book/navigation';
import { holding } from '@/shared/holding';
import { useOffered } from '@/shared/offers/registry';
import { useCommand } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { common } from '@/shared/words/common';
import { useShowPage } from '@/features/bible/focus';
import { askToFind } from '@/features/find/asking';
import { words } from './words';

/** Of each kind. */
const MOST = 8;

export interface Entry {
  id: string;
  group: string;
  icon: LucideIcon;
  text: string;
  detail?: string;
  shortcut?: string;
  run: () => void;
}

/** What the palette lists for the typed words. An action is found by its words in either language. */
export function useEntries(typed: string): Entry[] {
  const [t, shared] = [useWords(words), useWords(common)];
  const { openChapter } = useNavigation();
  const showPage = useShowPage();
  const rows = useCommand('chapters', []).data ?? [];
  const cast = useCommand('castMembers', []).data ?? [];
  const wanted = typed.normalize('NFKC').trim();
  const holds = holding(typed);

  const actions = useOffered()
    .filter(({ id, when, words }) => id !== 'palette' && when !== false && words.some(holds))
    .map(({ id, words, icon = ChevronRight, shortcut, run }) => {
      return { id, group: t.actions, icon, text: t.say(words), shortcut, run };
    });
  if (!wanted) return actions;

  const chapters = listItems(rows, typed, [])
    .flatMap((item) => ('row' in item ? [item.row] : []))
    .slice(0, MOST)
    .map(({ key, number, title, volume }) => ({
      id: keyId(key),
      group: t.chapters,
      icon: FileText,
      text: number === null ? title : `${shared.chapter(number)} ${title}`,
      detail: volume ?? undefined,
      run: () => openChapter(key),
    }));
  const characters = cast
    .filter(({ name, aliases }) => [name, ...aliases].some(holds))
    .slice(0, MOST)
    .map(({ path, name, aliases }) => {
      const detail = aliases.join('、');
      return { id: path, group: t.characters, icon: UserRound, text: name, detail, run: () => showPage(path) };
    });
  const text = typed.trim();
  const search = {
    id: 'find it',
    group: t.search,
    icon: Search,
    text: t.searchFor(text),
    run: () => askToFind({ text }),
  };
  // A number means a chapter, even if an action happens to name one.
  if (/\d/.test(wanted)) return [...chapters, ...actions, ...characters, search];
  return [...actions, ...characters, ...chapters, search];
}
