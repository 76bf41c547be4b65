import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, Dialog, FaultNotice } from '../components';
import { useAction } from '../shell';
import { useWords } from '../words';
import styles from './Fields.module.css';
import { words } from './words';

interface Props<Row> {
  title: string;
  description?: string;
  initial: Row;
  save: (row: Row) => Promise<unknown>;
  /** Absent for a new row. `done` is what the offer to undo it says. */
  removal?: { run: () => Promise<unknown>; done: string };
  onClose: () => void;
  children: (row: Row, change: (change: Partial<Row>) => void) => ReactNode;
}

/** Edits one row of a table. Closing it saves; only the button that says so discards. */
export function RowDialog<Row>({ initial, save, removal, onClose, children, ...heading }: Props<Row>) {
  const t = useWords(words);
  const [row, setRow] = useState(initial);
  const changed = JSON.stringify(row) !== JSON.stringify(initial);
  const saving = useAction(save, { onDone: onClose, undoable: () => t.saved, inlineFault: true });
  const removing = useAction(async () => removal?.run(), {
    onDone: onClose,
    undoable: () => removal?.done ?? '',
    inlineFault: true,
  });

  function finish(worthSaving: boolean) {
    if (!worthSaving) onClose();
    else if (!saving.busy) saving.run(row);
  }

  const actions = (
    <>
      {removal && (
        <Button
          variant="ghost"
          icon={Trash2}
          className={styles.apart}
          busy={removing.busy}
          onClick={() => removing.run()}
        >
          {t.remove}
        </Button>
      )}
      <Button variant="ghost" onClick={onClose}>
        {changed ? t.discard : t.cancel}
      </Button>
      <Button variant="primary" type="submit" busy={saving.busy}>
        {t.save}
      </Button>
    </>
  );
  return (
    <Dialog
      size="medium"
      onClose={() => finish(changed)}
      onSubmit={() => finish(changed || !removal)}
      actions={actions}
      {...heading}
    >
      {children(row, (change) => setRow((now) => ({ ...now, ...change })))}
      <FaultNotice error={saving.error ?? removing.error} />
    </Dialog>
  );
}
