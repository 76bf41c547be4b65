import { Button, Dialog } from '@/shared/components';
import { t } from './words';

interface Props {
  /** What would change for readers, if it is more than an edit. */
  warning?: string;
  onAgree: () => void;
  onClose: () => void;
}

/** Declining has the focus, since the author may go on typing. */
export function AskPublished({ warning, onAgree, onClose }: Props) {
  function agree() {
    onClose();
    onAgree();
  }
  const actions = (
    <>
      <Button variant="ghost" onClick={onClose}>
        {t.leaveIt}
      </Button>
      <Button variant="primary" onClick={agree}>
        {t.editAnyway}
      </Button>
    </>
  );
  return <Dialog title={t.askTitle} description={warning ?? t.askEdit} onClose={onClose} actions={actions} />;
}
