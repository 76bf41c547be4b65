import { Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button, Dialog, FaultNotice } from '../components';
import { reportSaveState } from '../editor/unsaved';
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

  // Closing the window saves the row too. The dialog's own actions flush as well, and must not save it twice.
  const acting = useRef(false);
  const settled = { onSettled: () => (acting.current = false) };
  useEffect(() => {
    if (!changed) return;
    const holder = { flush: async () => (acting.current ? undefined : save(row).then(onClose)) };
    reportSaveState(holder, 'saving');
    return () => reportSaveState(holder, 'saved');
  }, [changed, row, save, onClose]);

  function remove() {
    acting.current = true;
    removing.run(undefined, settled);
  }

  function finish(worthSaving: boolean) {
    if (acting.current) return;
    acting.current = worthSaving;
    if (worthSaving) saving.run(row, settled);
    else onClose();
  }

  const actions = (
    <>
      {removal && (
        <Button variant="ghost" icon={Trash2} className={styles.apart} busy={removing.busy} onClick={remove}>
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
