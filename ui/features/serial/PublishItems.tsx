import { BookCheck, BookDashed, Send } from 'lucide-react';
import type { ChapterRow } from '@/bindings';
import { MenuItem, MenuSeparator } from '@/shared/components';
import { useListDialog } from '@/shared/components/listDialog';
import { commands, useUndoable } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { PublishDialog, useMarkPublished } from './PublishDialog';
import { words } from './words';

/** A section of a written chapter's menu. */
export function PublishItems({ row }: { row: ChapterRow }) {
  const t = useWords(words);
  const show = useListDialog();
  const mark = useMarkPublished();
  const unmark = useUndoable(commands.markUnpublished, { undoable: (_, number) => t.markedUnpublished(number) });
  const toggle = row.published ? unmark : mark;
  return (
    <>
      <MenuSeparator />
      <MenuItem icon={Send} onClick={() => show((close) => <PublishDialog row={row} onClose={close} />)}>
        {t.publishAction}
      </MenuItem>
      <MenuItem icon={row.published ? BookDashed : BookCheck} onClick={() => toggle.run(row.key.number)}>
        {row.published ? t.markUnpublished : t.markPublished}
      </MenuItem>
    </>
  );
}
