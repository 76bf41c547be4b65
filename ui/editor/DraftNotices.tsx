import { Button, FaultNotice, Notice } from '../components';
import { useShowDoctor } from '../doctor/context';
import { words as doctorWords } from '../doctor/words';
import { useWords } from '../words';
import { common } from '../words/common';
import type { Draft } from './draft';
import { useDraftState } from './useDraft';
import { LATE_SAVE, words } from './words';

/** What went wrong with reading or saving a draft, if anything did. */
export function DraftNotices({ draft }: { draft: Draft }) {
  const t = useWords(common);
  const own = useWords(words);
  const { loadError, saveError, late, leftOut, rescued, rescueError, conflict, replaced } = useDraftState(draft);
  const showDoctor = useShowDoctor();
  return (
    <>
      <FaultNotice error={saveError ?? loadError} onRetry={saveError ? draft.saveQuietly : () => void draft.reload()} />
      {late && !saveError && (
        <Notice tone="warn" title={t.say(LATE_SAVE.message)}>
          {LATE_SAVE.advice && t.say(LATE_SAVE.advice)}
        </Notice>
      )}
      <FaultNotice error={leftOut} />
      <FaultNotice error={rescueError} />
      {rescued && !rescueError && (late || !!saveError) && <Notice title={t.say(rescued)} />}
      {replaced && !conflict && (
        <Notice
          tone="warn"
          title={own.replaced}
          action={
            <Button size="small" onClick={draft.letGo}>
              {own.showFile}
            </Button>
          }
        />
      )}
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
