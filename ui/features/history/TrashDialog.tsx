import type { RecentBook } from '@/bindings';
import { FormDialog } from '@/shared/components';
import { commands, toast, useAction } from '@/shared/shell';
import styles from './History.module.css';
import { t } from './words';

export function TrashDialog({ book: { path, title }, onClose }: { book: RecentBook; onClose: () => void }) {
  const trash = useAction(() => commands.trashBook(path), {
    onDone() {
      toast(t.trashed(title));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t.trashTitle(title)}
      description={t.trashText}
      variant="danger"
      confirm={t.toTrash}
      action={{ busy: trash.busy }}
      onConfirm={trash.run}
      onClose={onClose}
    >
      <p className={styles.path}>{path}</p>
    </FormDialog>
  );
}
