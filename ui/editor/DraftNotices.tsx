import { Button, FaultNotice, Notice } from '../components';
import { useWords } from '../words';
import { common } from '../words/common';
import type { Draft } from './draft';
import { useDraftState } from './useDraft';

/** What went wrong with reading or saving a draft, if anything did. */
export function DraftNotices({ draft }: { draft: Draft }) {
  const t = useWords(common);
  const { loadError, saveError, conflict } = useDraftState(draft);
  return (
    <>
      <FaultNotice error={saveError ?? loadError} onRetry={saveError ? draft.saveQuietly : () => void draft.reload()} />
      {conflict && (
        <Notice
          tone="warn"
          title={t.say(conflict)}
          action={
            <Button size="small" onClick={draft.dismissConflict}>
              {t.close}
            </Button>
          }
        />
      )}
    </>
  );
}
