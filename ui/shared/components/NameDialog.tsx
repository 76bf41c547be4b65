import { useState } from 'react';
import { useAction } from '../shell';
import { t } from '../words';
import { FormDialog } from './Dialog';
import { TextField } from './Field';

interface Props<Result> {
  title: string;
  description: string;
  label: string;
  initial?: string;
  act: (name: string) => Promise<Result>;
  onDone: (result: Result) => void;
  onClose: () => void;
}

export function NameDialog<Result>({ label, initial = '', act, onDone, ...dialog }: Props<Result>) {
  const [name, setName] = useState(initial);
  const naming = useAction(act, {
    inlineFault: true,
    onDone(result) {
      dialog.onClose();
      onDone(result);
    },
  });
  const confirm = () => (initial && name === initial ? dialog.onClose() : naming.run(name));
  return (
    <FormDialog {...dialog} confirm={t.done} action={naming} onConfirm={confirm}>
      <TextField label={label} value={name} onChange={setName} />
    </FormDialog>
  );
}
