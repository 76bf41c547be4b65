import { Sparkles } from 'lucide-react';
import { useState } from 'react';
import type { DraftCandidate } from '@/bindings';
import { Button, Choices, Dialog, FaultNotice, Segmented } from '@/shared/components';
import { commands, useUndoable } from '@/shared/shell';
import { DiffCounts, DiffView, PlainText } from '@/features/history/DiffView';
import styles from './Drafting.module.css';
import { Incomplete } from './Incomplete';
import { Trimmed } from './Outcomes';
import { t } from './words';

const VIEWS = ['changes', 'whole'] as const;

interface Props {
  chapter: number;
  written: boolean;
  /** The newest first. */
  candidates: DraftCandidate[];
  onContinue: (candidate: string) => void;
  onClose: () => void;
}

export function CandidatesDialog({ chapter, written, candidates, onContinue, onClose }: Props) {
  const [chosen, setChosen] = useState<string | null>(null);
  const [view, setView] = useState<(typeof VIEWS)[number]>('changes');
  const accept = useUndoable((id: string) => commands.acceptCandidate(chapter, id), {
    undoable: () => t.accepted,
    onDone: onClose,
  });
  const discard = useUndoable(
    (chosen: { id: string; isLast: boolean }) => commands.discardCandidate(chapter, chosen.id),
    {
      undoable: () => t.discarded,
      onDone: (_, { isLast }) => isLast && onClose(),
    },
  );
  const shown = candidates.find(({ id }) => id === chosen) ?? candidates[0];
  if (!shown) return null;
  const { id, text, diff, trimmed, incomplete, doubt } = shown;
  const busy = accept.busy || discard.busy;

  const options = candidates.map(({ id, length }, index) => ({
    value: id,
    label: t.candidate(candidates.length - index, t.length(length)),
  }));
  const actions = (
    <>
      <Button disabled={busy} onClick={() => discard.run({ id, isLast: candidates.length === 1 })}>
        {t.discard}
      </Button>
      <Button variant="primary" disabled={busy} onClick={() => accept.run(id)}>
        {t.accept}
      </Button>
    </>
  );
  const resume = (
    <Button size="small" icon={Sparkles} onClick={() => onContinue(id)}>
      {t.resume}
    </Button>
  );
  return (
    <Dialog
      size="large"
      aside={written && <DiffCounts diff={diff} />}
      title={t.candidatesTitle(t.chapter(chapter))}
      description={written ? t.candidatesText : undefined}
      {...{ actions, onClose }}
    >
      <div className={styles.line}>
        <Choices label={t.candidates} options={options} value={id} onChange={setChosen} />
        {written && (
          <Segmented
            label={t.view}
            value={view}
            options={t.options(VIEWS)}
            onChange={setView}
            className={styles.views}
          />
        )}
      </div>
      <Incomplete why={incomplete} action={resume} />
      <FaultNotice tone="warn" error={doubt} />
      <Trimmed lines={trimmed} />
      <div key={`${id} ${view}`} tabIndex={0} className={styles.page}>
        {written && view === 'changes' ? <DiffView diff={diff} /> : <PlainText text={text} />}
      </div>
    </Dialog>
  );
}
