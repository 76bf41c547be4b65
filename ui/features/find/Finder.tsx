import { Replace, Search, TextSearch } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useNavigation } from '@/shared/book/navigation';
import { useOffer } from '@/shared/offers';
import { focusText } from '@/shared/offers/regions';
import { onMac } from '@/shared/offers/shortcuts';
import { useWords } from '@/shared/words';
import { type Asked, askToFind, onAskedToFind } from './asking';
import { FindPane, type Search as SearchState } from './FindPane';
import { words } from './words';

const LONGEST_SELECTION = 40;

function selectedText() {
  const field = document.activeElement;
  const text =
    field instanceof HTMLTextAreaElement
      ? field.value.slice(field.selectionStart, field.selectionEnd)
      : (getSelection()?.toString() ?? '');
  return text.trim() && text.length <= LONGEST_SELECTION && !text.includes('\n') ? text : undefined;
}

/** Holds the search while its pane is closed, so that it opens again on the same words. */
export function Finder() {
  const { chapter } = useNavigation();
  const [summons, setSummons] = useState(0);
  const [search, setSearch] = useState<SearchState>({
    text: '',
    replacement: '',
    aliases: true,
    onlyChapter: false,
    replacing: false,
    first: null,
  });

  const open = useEffectEvent(({ text = selectedText(), onlyChapter = false, replacing = false }: Asked) => {
    setSearch({ ...search, text: text ?? search.text, onlyChapter, replacing, first: chapter });
    setSummons(summons + 1);
  });
  useEffect(() => onAskedToFind((asked) => open(asked)), []);

  const offer = (id: keyof typeof words & `${'find' | 'replace'}${'Action' | 'InChapter'}`, asked: Asked) =>
    ({ id, words: words[id], menu: 'find', run: () => askToFind(asked) }) as const;
  useOffer(
    { ...offer('findAction', {}), icon: Search, shortcut: 'Mod+F' },
    { ...offer('findInChapter', { onlyChapter: true }), icon: TextSearch },
    // Cmd+H hides the app.
    { ...offer('replaceAction', { replacing: true }), icon: Replace, shortcut: onMac ? 'Mod+Alt+F' : 'Mod+H' },
  );

  function close() {
    setSummons(0);
    focusText();
  }

  if (summons === 0) return null;
  const change = (to: Partial<SearchState>) => setSearch({ ...search, first: chapter, ...to });
  return <FindPane search={search} summons={summons} onChange={change} onClose={close} />;
}

export function FindButton({ className }: { className?: string }) {
  const t = useWords(words);
  return (
    <button type="button" className={className} onClick={() => askToFind({})}>
      <Search size={19} />
      {t.find}
    </button>
  );
}
