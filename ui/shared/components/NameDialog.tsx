import { useState } from 'react';
import { useAction } from '../shell';
import { useWords } from '../words';
import { common } from '../words/common';
import { Button } from './Button';
import { CancelButton, Dialog } from './Dialog';
import { TextField } from './Field';
import { FaultNotice } from './Notice';

interface Props {
  title: string;
  description: string;
  label: string;
  initial?: string;
  act: (name: string) => Promise<{ path: string }>;
  onDone: (path: string) => void;
  onClose: () => void;
}

/** Asks for the name of something that has a file of its own. */
export function NameDialog({ label, initial = '', act, onDone, ...dialog }: Props) {
  const t = useWords(common);
  const [name, setName] = useState(initial);
  const naming = useAction(act, {
    inlineFault: true,
    onDone: ({ path }) => {
      dialog.onClose();
      onDone(path);
    },
  });
  const actions = (
    <>
      <CancelButton onClick={dialog.onClose} />
      <Button variant="primary" type="submit" busy={naming.busy}>
        {t.done}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} onSubmit={() => naming.run(name)} actions={actions}>
      <TextField label={label} value={name} onChange={setName} />
      <FaultNotice error={naming.error} />
    </Dialog>
  );
}
