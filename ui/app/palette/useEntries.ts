import { ChevronRight, FileText, type LucideIcon, Search, UserRound } from 'lucide-react';
import { keyId, listItems } from '@/shared/book/chapters';
import { openChapter } from '@/shared/book/navigation';
import { containing } from '@/shared/containing';
import { useOffered } from '@/shared/offers/registry';
import { useCommand } from '@/shared/shell';
import { showPage } from '@/features/bible/focus';
import { askToFind } from '@/features/find/search';
import { t } from './words';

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
  const rows = useCommand('chapters', []).data ?? [];
  const cast = useCommand('castMembers', []).data ?? [];
  const wanted = typed.normalize('NFKC').trim();
  const holds = containing(typed);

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
      text: number === null ? title : `${t.chapter(number)} ${title}`,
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
