import type { ComponentProps } from 'react';
import type { Reshaping } from '@/bindings';
import { Dialog, FormDialog, Notice } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { t } from '@/shared/words';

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
  const { data: warning, isSuccess, error: unasked } = useCommand('shiftWarning', [step]);
  return (
    <FormDialog
      {...dialog}
      confirm={agree[warning && act ? 1 : 0]}
      action={{ busy, error: error ?? unasked }}
      onConfirm={isSuccess && act ? act : null}
    >
      {children}
      {warning && act && <Notice tone="warn" title={t.say(warning)} />}
    </FormDialog>
  );
}
