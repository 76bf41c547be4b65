import type { ComponentProps } from 'react';
import type { Reshaping } from '@/bindings';
import { FormDialog, Notice } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { t } from '@/shared/words';

interface Props extends Omit<ComponentProps<typeof FormDialog>, 'confirm'> {
  step: Reshaping;
  /** What the button says, and what it says under a warning. */
  agree: [string, string];
}

/** Cannot be submitted before it is known whether readers have the chapters that would be renumbered. */
export function ReshapeDialog({ step, agree, action, onConfirm, children, ...dialog }: Props) {
  const { data, isSuccess, error } = useCommand('shiftWarning', [step]);
  const warning = onConfirm && data;
  return (
    <FormDialog
      {...dialog}
      confirm={agree[warning ? 1 : 0]}
      action={{ busy: !!action?.busy, error: action?.error ?? error }}
      onConfirm={isSuccess ? onConfirm : null}
    >
      {children}
      {warning && <Notice tone="warn" title={t.say(warning)} />}
    </FormDialog>
  );
}
