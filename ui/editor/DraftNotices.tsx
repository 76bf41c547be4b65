import { Button, FaultNotice, Notice } from '../components';
import { useShowDoctor } from '../doctor/context';
import { words as doctorWords } from '../doctor/words';
import { useWords } from '../words';
import { common } from '../words/common';
import type { Draft } from './draft';
import { useDraftState } from './useDraft';

/** What went wrong with reading or saving a draft, if anything did. */
export function DraftNotices({ draft }: { draft: Draft }) {
  const t = useWords(common);
  const { loadError, saveError, rescued, rescueError, conflict } = useDraftState(draft);
  const showDoctor = useShowDoctor();
  return (
    <>
      <FaultNotice error={saveError ?? loadError} onRetry={saveError ? draft.saveQuietly : () => void draft.reload()} />
      {rescueError ? <FaultNotice error={rescueError} /> : rescued && <Notice title={t.say(rescued.note)} />}
      {conflict && (
        <Notice
          tone="warn"
          title={t.say(conflict)}
          action={
            <>
              <Button
                size="small"
                onClick={() => {
                  draft.dismissConflict();
                  showDoctor();
                }}
              >
                {t.say(doctorWords.compare)}
              </Button>
              <Button size="small" onClick={draft.dismissConflict}>
                {t.close}
              </Button>
            </>
          }
        />
      )}
    </>
  );
}
