import { FormDialog } from '@/shared/components';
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
  return (
    <FormDialog
      title={t.askTitle}
      description={warning ?? t.askEdit}
      cancel={t.leaveIt}
      confirm={t.editAnyway}
      onConfirm={agree}
      onClose={onClose}
    />
  );
}
