import { Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Anchor, Edited } from '@/bindings';
import { Button, Notice } from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { useCommand } from '@/shared/shell';
import { useManuscript } from '@/editor/manuscript';
import { AskPublished } from '@/features/serial/AskPublished';
import { anchorAt } from './anchor';
import { CandidatesDialog } from './CandidatesDialog';
import { DraftDialog } from './DraftDialog';
import styles from './Drafting.module.css';
import { EditDialog } from './EditDialog';
import { type Assist, AssistContext } from './offers';
import type { Taken } from './Outcomes';
import { t } from './words';

type Task =
  | { kind: 'draft'; continues: string | null }
  | { kind: 'candidates' }
  | { kind: 'read'; after: Taken }
  | { kind: 'edit'; anchor: Anchor; finding: string; waiting?: Edited };

interface Props {
  chapter: number;
  written: boolean;
  /** The dialog that follows a pasted draft. */
  reading: (after: Taken, onClose: () => void) => ReactNode;
  children: ReactNode;
}

/** Around a chapter's panel: holds the dialogs in which a model helps, and tells of drafts and rewrites that wait. */
export function Assistant({ chapter, written, reading, children }: Props) {
  const { selection, text, cursor, locked, unlock } = useManuscript();
  const candidates = useCommand('draftCandidates', [chapter]).data ?? [];
  const rewrites = useCommand('keptRewrites', [chapter]).data ?? [];
  const [waiting] = rewrites;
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

  const look = (task: Task) => (
    <Button size="small" onClick={() => begin(task)}>
      {t.look}
    </Button>
  );
  return (
    <AssistContext value={assist}>
      {candidates.length > 0 && (
        <Notice
          title={t.candidatesWait(candidates.length)}
          action={look({ kind: 'candidates' })}
          className={styles.waiting}
        />
      )}
      {waiting && (
        <Notice
          title={t.rewritesWait(rewrites.length)}
          action={look({ kind: 'edit', anchor: waiting.anchor, finding: waiting.finding, waiting })}
          className={styles.waiting}
        />
      )}
      {children}
      {asking && <AskPublished onAgree={agree} onClose={() => setAsking(null)} />}
      {task?.kind === 'draft' && (
        <DraftDialog
          {...{ chapter, written }}
          continues={task.continues}
          onCandidate={() => setTask({ kind: 'candidates' })}
          onPasted={(after) => setTask({ kind: 'read', after })}
          onClose={close}
        />
      )}
      {task?.kind === 'read' && reading(task.after, close)}
      {task?.kind === 'candidates' && (
        <CandidatesDialog
          {...{ chapter, written, candidates }}
          onContinue={(continues) => setTask({ kind: 'draft', continues })}
          onClose={close}
        />
      )}
      {task?.kind === 'edit' && (
        <EditDialog
          chapter={chapter}
          anchor={task.anchor}
          finding={task.finding}
          waiting={task.waiting}
          onClose={close}
        />
      )}
    </AssistContext>
  );
}
