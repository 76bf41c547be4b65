import { useEffect, useState } from 'react';
import { Button, Dialog, FaultNotice } from '@/shared/components';
import { closeWindow, onCloseRequested } from '@/shared/shell/events';
import { keepAll } from '@/shared/shell/unsaved';
import { mayLeaveModels } from '@/features/runs/leaving';
import { t } from './words';

/** Saves before the window closes, and asks if that fails or a model is at work. */
export function CloseGuard() {
  const [error, setError] = useState<unknown>(null);
  useEffect(
    () =>
      onCloseRequested(async () => {
        if (!(await mayLeaveModels('quit'))) return false;
        try {
          await keepAll();
          return true;
        } catch (fault) {
          setError(fault);
          return false;
        }
      }),
    [],
  );
  if (!error) return null;
  const stay = () => setError(null);
  const actions = (
    <>
      <Button variant="danger" onClick={closeWindow}>
        {t.quitAnyway}
      </Button>
      <Button variant="primary" autoFocus onClick={stay}>
        {t.goBack}
      </Button>
    </>
  );
  return (
    <Dialog title={t.unsavedTitle} description={t.unsavedText} onClose={stay} actions={actions}>
      <FaultNotice error={error} />
    </Dialog>
  );
}
