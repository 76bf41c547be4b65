import type { ComponentProps } from 'react';
import type { Reshaping } from '@/bindings';
import { Button, CancelButton, Dialog, FaultNotice, Notice } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { common } from '@/shared/words/common';

interface Props extends Omit<ComponentProps<typeof Dialog>, 'actions' | 'onSubmit'> {
  step: Reshaping;
  /** What the button says, and what it says under a warning. */
  agree: [string, string];
  /** None while the form is not ready. */
  act: (() => void) | undefined;
  busy: boolean;
  error: unknown;
}

/** Cannot be submitted before it is known whether readers have the chapters that would be renumbered. */
export function ReshapeDialog({ step, agree, act, busy, error, children, ...dialog }: Props) {
  const t = useWords(common);
  const { data: warning, isSuccess, error: unasked } = useCommand('shiftWarning', [step]);
  const submit = isSuccess && !busy ? act : undefined;
  const actions = (
    <>
      <CancelButton onClick={dialog.onClose} />
      <Button variant="primary" type="submit" busy={busy} disabled={!isSuccess || !act}>
        {agree[warning && act ? 1 : 0]}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} onSubmit={submit} actions={actions}>
      {children}
      {warning && act && <Notice tone="warn" title={t.say(warning)} />}
      <FaultNotice error={error ?? unasked} />
    </Dialog>
  );
}
