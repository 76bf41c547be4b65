import { BookCheck, BookDashed, Send } from 'lucide-react';
import type { ChapterRow } from '@/bindings';
import { MenuItem, MenuSeparator, showDialog } from '@/shared/components';
import { PublishDialog, useMarkPublished, useMarkUnpublished } from './PublishDialog';
import { t } from './words';

/** A section of a written chapter's menu. */
export function PublishItems({ row }: { row: ChapterRow }) {
  const mark = useMarkPublished();
  const unmark = useMarkUnpublished();
  const toggle = row.published ? unmark : mark;
  return (
    <>
      <MenuSeparator />
      <MenuItem icon={Send} onClick={() => showDialog(PublishDialog, { row })}>
        {t.publishAction}
      </MenuItem>
      <MenuItem icon={row.published ? BookDashed : BookCheck} onClick={() => toggle.run(row.key.number)}>
        {row.published ? t.markUnpublished : t.markPublished}
      </MenuItem>
    </>
  );
}
