import type { Phrase } from '@/bindings';
import { Button, Dialog } from '@/shared/components';
import { t } from './words';

/** What became of the calls to models that a kill cut short. */
export function RecoveredDialog({ news, onClose }: { news: Phrase[]; onClose: () => void }) {
  const actions = (
    <Button variant="primary" autoFocus onClick={onClose}>
      {t.understood}
    </Button>
  );
  return <Dialog title={t.recoveredTitle} description={news.map(t.say).join(' ')} {...{ actions, onClose }} />;
}
