import { Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, Notice } from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { useCommand } from '@/shared/shell';
import { useManuscript } from '@/editor/manuscript';
import { AskPublished } from '@/features/serial/AskPublished';
import { type Anchor, anchorAt } from './anchor';
import { CandidatesDialog } from './CandidatesDialog';
import { DraftDialog } from './DraftDialog';
import styles from './Drafting.module.css';
import { EditDialog } from './EditDialog';
import { type Assist, AssistContext } from './offers';
import { t } from './words';

type Task =
  | { kind: 'draft'; continues: string | null }
  | { kind: 'candidates' }
  | { kind: 'edit'; anchor: Anchor; finding: string };

/** Around a chapter's panel: holds the dialogs in which a model helps, and tells of drafts that wait. */
export function Assistant({ chapter, written, children }: { chapter: number; written: boolean; children: ReactNode }) {
  const { selection, text, cursor, locked, unlock } = useManuscript();
  const candidates = useCommand('draftCandidates', [chapter]).data ?? [];
  const [task, setTask] = useState<Task | null>(null);
  const [asking, setAsking] = useState<Task | null>(null);
  const begin = locked ? setAsking : setTask;
  const close = () => setTask(null);
  const assist: Assist = {
    draft: () => begin({ kind: 'draft', continues: null }),
    edit: (span, finding = '') => begin({ kind: 'edit', anchor: anchorAt(text(), span), finding }),
  };
  const goOn = () => assist.edit({ from: cursor(), to: cursor() });
  const rewrite = () => selection && assist.edit(selection.span);
  useOffer(
    { id: 'draft', words: t.pairs.offerDraft, icon: Sparkles, menu: 'text', run: assist.draft },
    { id: 'continue', words: t.pairs.offerContinue, icon: Sparkles, menu: 'text', when: written, run: goOn },
    { id: 'rewrite', words: t.pairs.offerRewrite, icon: Sparkles, when: selection !== null, run: rewrite },
  );

  function agree() {
    unlock();
    setTask(asking);
  }

  const look = (
    <Button size="small" onClick={() => begin({ kind: 'candidates' })}>
      {t.look}
    </Button>
  );
  return (
    <AssistContext value={assist}>
      {candidates.length > 0 && (
        <Notice title={t.candidatesWait(candidates.length)} action={look} className={styles.waiting} />
      )}
      {children}
      {asking && <AskPublished onAgree={agree} onClose={() => setAsking(null)} />}
      {task?.kind === 'draft' && (
        <DraftDialog
          {...{ chapter, written }}
          continues={task.continues}
          onCandidate={() => setTask({ kind: 'candidates' })}
          onClose={close}
        />
      )}
      {task?.kind === 'candidates' && (
        <CandidatesDialog
          {...{ chapter, written, candidates }}
          onContinue={(continues) => setTask({ kind: 'draft', continues })}
          onClose={close}
        />
      )}
      {task?.kind === 'edit' && (
        <EditDialog chapter={chapter} anchor={task.anchor} finding={task.finding} onClose={close} />
      )}
    </AssistContext>
  );
}
