import { ArrowDown, ArrowUp, Command, PanelsTopLeft, Plus, Save } from 'lucide-react';
import { useState } from 'react';
import { sameKey } from '@/shared/book/chapters';
import { go, useAddChapter, useChapter } from '@/shared/book/navigation';
import { type Action, useOffer } from '@/shared/offers';
import { focusRegion } from '@/shared/offers/regions';
import { toast, useAction, useCommand } from '@/shared/shell';
import { DOCTOR } from '@/features/doctor/DoctorDialog';
import { RENAME } from '@/features/rename/RenameDialog';
import { turnToChapter } from '@/screens/writing/readAhead';
import { t as writing } from '@/screens/writing/words';
import { Palette } from './palette/Palette';
import { t } from './palette/words';
import { screens } from './screens';

/** The actions that hold anywhere in an open book, the palette among them. */
export function BookCommands() {
  const [open, setOpen] = useState(false);
  const chapter = useChapter();
  const rows = useCommand('chapters', []).data ?? [];
  const add = useAddChapter();
  // Every action begins by saving what is typed, so this one has nothing more to do.
  const save = useAction(() => Promise.resolve(), { onDone: () => toast(t.saved) });

  function turn(step: number) {
    const row = rows[rows.findIndex(({ key }) => sameKey(key, chapter)) + step];
    if (row) void turnToChapter(row.key);
  }

  const offer = (menu: Action['menu'], ...actions: Action[]) => actions.map((action) => ({ ...action, menu }));
  useOffer(
    ...offer(
      'chapter',
      { id: 'add chapter', words: writing.pairs.addChapter, icon: Plus, shortcut: 'Mod+N', run: () => add.run() },
      { id: 'save', words: t.pairs.save, icon: Save, shortcut: 'Mod+S', run: () => save.run() },
    ),
    ...offer(
      'screens',
      ...screens.map(({ id, label, icon }, index) => {
        return { id: `screen ${id}`, words: label, icon, shortcut: `Mod+${index + 1}`, run: () => go(id) };
      }),
    ),
    ...offer(
      'go',
      { id: 'palette', words: t.pairs.palette, icon: Command, shortcut: 'Mod+K', run: () => setOpen(true) },
      { id: 'previous', words: t.pairs.previousChapter, icon: ArrowUp, shortcut: 'Mod+PageUp', run: () => turn(-1) },
      { id: 'next', words: t.pairs.nextChapter, icon: ArrowDown, shortcut: 'Mod+PageDown', run: () => turn(1) },
      { id: 'next area', words: t.pairs.nextRegion, icon: PanelsTopLeft, shortcut: 'F6', run: () => focusRegion(1) },
      { id: 'last area', words: t.pairs.previousRegion, shortcut: 'Shift+F6', run: () => focusRegion(-1) },
    ),
    RENAME,
    DOCTOR,
  );
  return open && <Palette onClose={() => setOpen(false)} />;
}
