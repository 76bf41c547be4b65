import { Trash2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Done } from '@/bindings';
import { Button, FormDialog } from '@/shared/components';
import { useUndoable } from '@/shared/shell';
import { t } from '@/shared/words';
import { typedWords } from './typedWords';
import { useRescuedRow } from './useRescuedRow';

interface Removal {
  run: () => Promise<Done<unknown>>;
  /** What the offer to undo it says. */
  done: string;
}

interface Props<Row> {
  title: string;
  description?: string;
  initial: Row;
  save: (row: Row) => Promise<Done<unknown>>;
  /** Absent for a new row. */
  removal?: Removal;
  onClose: () => void;
  children: (row: Row, change: (change: Partial<Row>) => void) => ReactNode;
}

/** Edits one row of a table. Closing it saves; only the button that says so discards. */
export function RowDialog<Row extends object>({ initial, save, removal, onClose, children, ...heading }: Props<Row>) {
  const [row, setRow] = useState(initial);
  const differs = (name: keyof Row) => JSON.stringify(row[name]) !== JSON.stringify(initial[name]);
  const changes = Object.entries(row).filter(([name]) => differs(name as keyof Row));
  const changed = changes.length > 0;
  const saving = useUndoable(save, { onDone: onClose, undoable: () => t.saved, inlineFault: true });
  const removing = useUndoable(({ run }: Removal) => run(), {
    onDone: onClose,
    undoable: (_, { done }) => done,
    inlineFault: true,
  });

  const anchor = useRef<HTMLInputElement>(null);
  const isValid = () => anchor.current?.form?.reportValidity() ?? true;
  const isBusy = saving.busy || removing.busy;

  // A save that is already under way must not add the row a second time.
  const saveOnLeaving = () => (isBusy || !isValid() ? Promise.reject(new Error()) : save(row).then(onClose));
  useRescuedRow(heading.title, changed ? typedWords(JSON.stringify(Object.fromEntries(changes))) : null, saveOnLeaving);

  function finish(worthSaving: boolean) {
    if (isBusy || !isValid()) return;
    if (worthSaving) saving.run(row);
    else onClose();
  }

  const remove = removal && (
    <Button variant="ghost" icon={Trash2} busy={removing.busy} onClick={() => removing.run(removal)}>
      {t.remove}
    </Button>
  );
  return (
    <FormDialog
      size="medium"
      aside={remove}
      confirm={t.save}
      action={{ busy: saving.busy, error: saving.error ?? removing.error }}
      onConfirm={() => finish(changed || !removal)}
      cancel={changed ? t.discard : t.cancel}
      onCancel={onClose}
      onClose={() => finish(changed)}
      {...heading}
    >
      {children(row, (change) => setRow((now) => ({ ...now, ...change })))}
      <input ref={anchor} type="hidden" />
    </FormDialog>
  );
}
