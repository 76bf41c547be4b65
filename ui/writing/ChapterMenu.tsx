import { BetweenHorizontalEnd, BetweenHorizontalStart, Trash2, Undo2 } from 'lucide-react';
import type { ChapterRow } from '../bindings';
import { MenuItem, MenuSeparator } from '../components';
import { useNavigation } from '../frame/navigation';
import { AskPublished } from '../serial/AskPublished';
import { PublishItems } from '../serial/PublishItems';
import { commands, useAction, useCommand, useUndo } from '../shell';
import { useWords } from '../words';
import { useListDialog } from './listDialog';
import { StartVolumeItem } from './Volumes';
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
export function ChapterMenu({ row }: { row: ChapterRow }) {
  const { number } = row.key;
  const show = useListDialog();
  const published = useCommand('status', []).data?.published ?? -1;
  /** For a change that renumbers the chapters from `from` on. */
  const asking = (from: number, act: () => void) => () =>
    from <= published ? show((close) => <AskPublished about="askShift" onAgree={act} onClose={close} />) : act();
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
      <MenuItem
        icon={BetweenHorizontalStart}
        disabled={number === 0}
        onClick={asking(number, () => insert.run(number))}
      >
        {t.insertBefore}
      </MenuItem>
      <MenuItem icon={BetweenHorizontalEnd} onClick={asking(number + 1, () => insert.run(number + 1))}>
        {t.insertAfter}
      </MenuItem>
      <StartVolumeItem number={number} />
      {row.path !== null && <PublishItems row={row} />}
      <MenuSeparator />
      <UndoItem />
      <MenuItem icon={Trash2} danger onClick={asking(number, () => remove.run())}>
        {t.deleteChapter}
      </MenuItem>
    </>
  );
}
