import type { Phrase, Retcon } from '@/bindings';
import { Button, CancelButton, Dialog, Notice } from '@/shared/components';
import { useWords } from '@/shared/words';
import { Damage } from '@/features/retcon/Damage';
import { words } from './words';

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
  const t = useWords(words);
  function agree() {
    onClose();
    onAgree();
  }
  const actions = (
    <>
      <CancelButton onClick={onClose} />
      <Button variant="danger" onClick={agree}>
        {t.deleteAnyway}
      </Button>
    </>
  );
  return (
    <Dialog title={t.deleteTitle(number)} description={t.deleteText} onClose={onClose} actions={actions}>
      <Damage list={list} />
      {warning && <Notice tone="warn" title={t.say(warning)} />}
    </Dialog>
  );
}
