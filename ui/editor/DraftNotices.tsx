import type { Phrase } from '@/bindings';
import { Button, FaultNotice, Notice } from '@/shared/components';
import { runOffered } from '@/shared/offers';
import { useCommand } from '@/shared/shell';
import type { Draft } from './draft';
import { useDraftState } from './useDraft';
import { LATE_SAVE, t } from './words';

/** What went wrong with reading or saving a draft, if anything did. */
export function DraftNotices({ draft }: { draft: Draft }) {
  const { loadError, saveError, late, leftOut, rescued, rescueError, conflict, replaced } = useDraftState(draft);
  return (
    <>
      {saveError || late ? (
        <FaultNotice
          error={saveError ?? LATE_SAVE}
          {...(saveError ? { onRetry: draft.saveQuietly } : { tone: 'warn' })}
        >
          {rescued && !rescueError && <p>{t.say(rescued)}</p>}
        </FaultNotice>
      ) : (
        <FaultNotice error={loadError} onRetry={() => void draft.reload()} />
      )}
      <FaultNotice error={leftOut} />
      <FaultNotice error={rescueError} />
      {replaced && !conflict && (
        <Notice
          tone="warn"
          title={t.replaced}
          action={
            <Button size="small" onClick={draft.endTyping}>
              {t.showFile}
            </Button>
          }
        />
      )}
      {conflict && <ConflictNotice conflict={conflict} onClose={draft.dismissConflict} />}
    </>
  );
}

function ConflictNotice({ conflict, onClose }: { conflict: Phrase; onClose: () => void }) {
  const problems = useCommand('status', []).data?.problems;
  // The button leads to the doctor's list of copies. A removed file leaves no copy, nor does a settled conflict.
  const hasCopy = problems?.some(({ code }) => code === 'conflict_copy');
  function compare() {
    onClose();
    runOffered('doctor');
  }
  const action = (
    <>
      {hasCopy && (
        <Button size="small" onClick={compare}>
          {t.compare}
        </Button>
      )}
      <Button size="small" onClick={onClose}>
        {t.close}
      </Button>
    </>
  );
  return <Notice tone="warn" title={t.say(conflict)} action={action} />;
}
