import { ArrowDown, ArrowUp, Command, LibraryBig, PanelsTopLeft, Plus, Save } from 'lucide-react';
import { useState } from 'react';
import { sameKey } from '@/shared/book/chapters';
import { useNavigation } from '@/shared/book/navigation';
import { useAddChapter } from '@/shared/book/useAddChapter';
import { type Action, useOffer } from '@/shared/offers';
import { focusRegion } from '@/shared/offers/regions';
import { toast, useAction, useCommand } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { words as writing } from '@/screens/writing/words';
import { Palette } from './palette/Palette';
import { words } from './palette/words';
import { screens } from './screens';
import { words as frame } from './words';

/** The actions that hold anywhere in an open book, the palette among them. */
export function BookCommands({ onLeave }: { onLeave: () => void }) {
  const t = useWords(words);
  const [open, setOpen] = useState(false);
  const { go, chapter, openChapter } = useNavigation();
  const rows = useCommand('chapters', []).data ?? [];
  const add = useAddChapter();
  // Every action begins by saving what is typed, so this one has nothing more to do.
  const save = useAction(() => Promise.resolve(), { onDone: () => toast(t.saved) });

  function turn(step: number) {
    const row = rows[rows.findIndex(({ key }) => sameKey(key, chapter)) + step];
    if (row) openChapter(row.key);
  }

  const offer = (menu: Action['menu'], ...actions: Action[]) => actions.map((action) => ({ ...action, menu }));
  useOffer(
    ...offer(
      'chapter',
      { id: 'add chapter', words: writing.addChapter, icon: Plus, shortcut: 'Mod+N', run: () => add.run() },
      { id: 'save', words: words.save, icon: Save, shortcut: 'Mod+S', run: () => save.run() },
    ),
    ...offer(
      'screens',
      ...screens.map(({ id, label, icon }, index) => {
        return { id: `screen ${id}`, words: label, icon, shortcut: `Mod+${index + 1}`, run: () => go(id) };
      }),
    ),
    ...offer(
      'go',
      { id: 'palette', words: words.palette, icon: Command, shortcut: 'Mod+K', run: () => setOpen(true) },
      { id: 'previous', words: words.previousChapter, icon: ArrowUp, shortcut: 'Mod+PageUp', run: () => turn(-1) },
      { id: 'next', words: words.nextChapter, icon: ArrowDown, shortcut: 'Mod+PageDown', run: () => turn(1) },
      { id: 'next area', words: words.nextRegion, icon: PanelsTopLeft, shortcut: 'F6', run: () => focusRegion(1) },
      { id: 'last area', words: words.previousRegion, shortcut: 'Shift+F6', run: () => focusRegion(-1) },
    ),
    ...offer('book', { id: 'shelf', words: frame.toLibrary, icon: LibraryBig, run: onLeave }),
  );
  return open && <Palette onClose={() => setOpen(false)} />;
}
