import { BetweenHorizontalEnd, BetweenHorizontalStart, Trash2, Undo2 } from 'lucide-react';
import { MenuItem, MenuSeparator } from '../components';
import { useNavigation } from '../frame/navigation';
import { commands, useAction, useUndo } from '../shell';
import { useWords } from '../words';
import { words } from './words';

export function useAddChapter() {
  const { openChapter } = useNavigation();
  return useAction(commands.addChapter, { onDone: ({ key }) => openChapter(key) });
}

export function UndoItem() {
  const t = useWords(words);
  return (
    <MenuItem icon={Undo2} onClick={useUndo()}>
      {t.undoLast}
    </MenuItem>
  );
}

/** The items of a numbered chapter's menu. */
export function ChapterMenu({ number }: { number: number }) {
  const t = useWords(words);
  const { chapter, openChapter } = useNavigation();
  const insert = useAction((at: number) => commands.insertChapter(at, ''), {
    undoable: (_, at) => t.inserted(at),
    onDone: (_, at) => openChapter(at),
  });
  const remove = useAction(() => commands.deleteChapter(number), {
    undoable: () => t.deleted(number),
    onDone() {
      if (chapter && chapter.number > number) openChapter({ ...chapter, number: chapter.number - 1 });
    },
  });
  return (
    <>
      <MenuItem icon={BetweenHorizontalStart} disabled={number === 0} onClick={() => insert.run(number)}>
        {t.insertBefore}
      </MenuItem>
      <MenuItem icon={BetweenHorizontalEnd} onClick={() => insert.run(number + 1)}>
        {t.insertAfter}
      </MenuItem>
      <UndoItem />
      <MenuSeparator />
      <MenuItem icon={Trash2} danger onClick={() => remove.run()}>
        {t.deleteChapter}
      </MenuItem>
    </>
  );
}
