import { Merge } from 'lucide-react';
import { Button, Dialog, showDialog } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { Proposals } from '@/features/memory/Proposals';
import { t } from './words';

const useAlike = () => useCommand('mergeProposals', []).data?.filter(({ scope }) => scope === null) ?? [];

/** Shows nothing unless two threads may be one. */
export function AlikeButton() {
  const { length } = useAlike();
  if (length === 0) return null;
  return (
    <Button icon={Merge} onClick={() => showDialog(AlikeDialog, {})}>
      {t.alike(length)}
    </Button>
  );
}

function AlikeDialog({ onClose }: { onClose: () => void }) {
  const proposals = useAlike();
  return (
    <Dialog
      size="large"
      title={t.alikeTitle}
      description={t.alikeText}
      onClose={onClose}
      actions={<Button onClick={onClose}>{t.done}</Button>}
    >
      <div>{proposals.length > 0 ? <Proposals proposals={proposals} /> : <p className="hint">{t.noneAlike}</p>}</div>
    </Dialog>
  );
}
