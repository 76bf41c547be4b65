import type { RecentBook } from '@/bindings';
import { Button, CancelButton, Dialog } from '@/shared/components';
import { commands, toast, useAction } from '@/shared/shell';
import { useWords } from '@/shared/words';
import styles from './History.module.css';
import { words } from './words';

export function TrashDialog({ book: { path, title }, onClose }: { book: RecentBook; onClose: () => void }) {
  const t = useWords(words);
  const trash = useAction(() => commands.trashBook(path), {
    onDone() {
      toast(t.trashed(title));
      onClose();
    },
  });
  const actions = (
    <>
      <CancelButton onClick={onClose} />
      <Button variant="danger" busy={trash.busy} onClick={() => trash.run()}>
        {t.toTrash}
      </Button>
    </>
  );
  return (
    <Dialog title={t.trashTitle(title)} description={t.trashText} onClose={onClose} actions={actions}>
      <p className={styles.path}>{path}</p>
    </Dialog>
  );
}
