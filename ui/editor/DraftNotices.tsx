import type { Phrase } from '@/bindings';
import { useShowDoctor } from '@/shared/book/doctor';
import { Button, FaultNotice, Notice } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { common } from '@/shared/words/common';
import type { Draft } from './draft';
import { useDraftState } from './useDraft';
import { LATE_SAVE, words } from './words';

/** What went wrong with reading or saving a draft, if anything did. */
export function DraftNotices({ draft }: { draft: Draft }) {
  const t = useWords(common);
  const own = useWords(words);
  const { loadError, saveError, late, leftOut, rescued, rescueError, conflict, replaced } = useDraftState(draft);
  const whereKept = rescued && !rescueError && <p>{t.say(rescued)}</p>;
  return (
    <>
      {saveError ? (
        <FaultNotice error={saveError} onRetry={draft.saveQuietly}>
          {whereKept}
        </FaultNotice>
      ) : late ? (
        <Notice tone="warn" title={t.say(LATE_SAVE.message)}>
          {LATE_SAVE.advice && t.say(LATE_SAVE.advice)}
          {whereKept}
        </Notice>
      ) : (
        <FaultNotice error={loadError} onRetry={() => void draft.reload()} />
      )}
      <FaultNotice error={leftOut} />
      <FaultNotice error={rescueError} />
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
      {conflict && <ConflictNotice conflict={conflict} onClose={draft.dismissConflict} />}
    </>
  );
}

function ConflictNotice({ conflict, onClose }: { conflict: Phrase; onClose: () => void }) {
  const t = useWords(common);
  const showDoctor = useShowDoctor();
  const problems = useCommand('status', []).data?.problems;
  // A removed file leaves no second text, and a settled conflict has none any more.
  const hasCopy = problems?.some(({ code, path }) => code === 'conflict_copy' && conflict.zh.includes(path));
  function compare() {
    onClose();
    showDoctor();
  }
  const action = (
    <>
      {hasCopy && (
        <Button size="small" onClick={compare}>
          {t.say(words.compare)}
        </Button>
      )}
      <Button size="small" onClick={onClose}>
        {t.close}
      </Button>
    </>
  );
  return <Notice tone="warn" title={t.say(conflict)} action={action} />;
}
