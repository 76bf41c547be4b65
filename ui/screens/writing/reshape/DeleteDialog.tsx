import type { Phrase, Retcon } from '@/bindings';
import { FormDialog, Notice } from '@/shared/components';
import { Damage } from '@/features/retcon/Damage';
import { t } from './words';

interface Props {
  number: number;
  /** What would change for readers. */
  warning: Phrase | null;
  /** What later chapters would lose. */
  list: Retcon;
  onAgree: () => void;
  onClose: () => void;
}

export function DeleteDialog({ number, warning, list, onAgree, onClose }: Props) {
  function agree() {
    onClose();
    onAgree();
  }
  return (
    <FormDialog
      title={t.deleteTitle(number)}
      description={t.deleteText}
      variant="danger"
      confirm={t.deleteAnyway}
      onConfirm={agree}
      onClose={onClose}
    >
      <Damage list={list} />
      {warning && <Notice tone="warn" title={t.say(warning)} />}
    </FormDialog>
  );
}
