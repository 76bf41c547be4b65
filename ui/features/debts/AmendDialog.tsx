import { useState } from 'react';
import type { AmendmentAction, DebtKey } from '@/bindings';
import { FormDialog, NumberField, TextField } from '@/shared/components';
import { commands, useUndoable } from '@/shared/shell';
import { t } from './words';

export type AmendmentKind = AmendmentAction['action'];

interface Props {
  kind: AmendmentKind;
  debt: DebtKey;
  /** The due chapter that an extension starts from. */
  extension?: number;
  onClose: () => void;
}

/** It comes filled in, so that one more click does it. */
export function AmendDialog({ kind, debt, extension, onClose }: Props) {
  const [note, setNote] = useState(t[`${kind}Note`]);
  const [due, setDue] = useState(extension ?? null);
  const action: AmendmentAction = kind === 'extend' ? { action: kind, due_chapter: due ?? 0 } : { action: kind };
  const amend = useUndoable(() => commands.amendDebt(debt, action, note), {
    inlineFault: true,
    undoable: () => t[`${kind}Done`],
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t.amendTitle(t[kind], debt.chapter)}
      description={t[`${kind}Text`]}
      confirm={t[kind]}
      action={amend}
      onConfirm={amend.run}
      onClose={onClose}
    >
      {kind === 'extend' && <NumberField label={t.newDue} value={due} onChange={setDue} />}
      <TextField
        label={t.note}
        hint={t.noteHint}
        value={note}
        onChange={setNote}
        onFocus={({ target }) => target.select()}
      />
    </FormDialog>
  );
}
