import { BookCheck, Coffee, Feather } from 'lucide-react';
import { useState } from 'react';
import type { ChapterRow } from '@/bindings';
import { sameKey } from '@/shared/book/chapters';
import { useRenumberings } from '@/shared/book/renumbering';
import { Button, EmptyState, FaultNotice, Segmented } from '@/shared/components';
import { toastFault, useCommand } from '@/shared/shell';
import { useManuscript } from '@/editor/manuscript';
import { Assistant } from '@/features/drafting/Assistant';
import { ReadingDialog } from '@/features/reading/ReadingDialog';
import { useCardDraft } from './check/answers';
import { CheckStep } from './check/CheckStep';
import { FinalizeStep } from './finalize/FinalizeStep';
import styles from './parts/Panel.module.css';
import { Step } from './parts/parts';
import { firstStep, type StepId, STEPS } from './parts/steps';
import { t } from './parts/words';
import { PrepStep } from './prep/PrepStep';
import { SelectionBar } from './selection/SelectionBar';

export function Panel() {
  const { chapter } = useManuscript();
  const row = useCommand('chapters', []).data?.find(({ key }) => sameKey(key, chapter));
  const status = useCommand('status', []);
  const renumberings = useRenumberings();
  // A reading that follows a draft starts the loop again, which then opens on its report.
  const [readings, setReadings] = useState(0);
  if (!row || status.isPending) return null;
  if (row.number === null) return <EmptyState icon={Coffee} title={t.extraTitle} text={t.extraText} />;
  const { number } = row;
  return (
    <Assistant
      key={number}
      chapter={number}
      written={row.length > 0}
      reading={(after, onClose) => (
        <ReadingDialog
          chapter={number}
          route="paste"
          {...{ after, onClose }}
          onFiled={() => setReadings(readings + 1)}
        />
      )}
    >
      <Loop
        key={`${renumberings} ${readings}`}
        chapter={number}
        row={row}
        target={status.data?.targets.chapter_length ?? 0}
      />
    </Assistant>
  );
}

function Loop({ chapter, row, target }: { chapter: number; row: ChapterRow; target: number }) {
  const { flush, reveal } = useManuscript();
  const card = useCardDraft(chapter);
  const [step, setStep] = useState(() => (card.isUnconfirmed ? 'check' : firstStep(row, target)));
  const [reopened, setReopened] = useState(card.isUnconfirmed);
  const isHistory = row.stage === 'published' && !reopened;
  const written = row.length > 0;
  const reviewed = written || row.stage === 'stale';
  const {
    data: review,
    error,
    refetch,
  } = useCommand('review', [chapter], { enabled: reviewed && !isHistory && step !== 'prep' });

  const go = (next: StepId) => {
    flush().catch(toastFault);
    setStep(next);
  };
  const startWriting = (
    <Button variant="primary" size="large" icon={Feather} onClick={() => reveal({ from: 0, to: 0 })}>
      {t.startWriting}
    </Button>
  );

  function content() {
    if (step === 'prep') return <PrepStep chapter={chapter} go={go} action={written ? null : startWriting} />;
    if (!reviewed)
      return (
        <Step actions={startWriting}>
          <EmptyState icon={Feather} title={t.blankTitle} text={t.blankText} />
        </Step>
      );
    if (error || !review)
      return (
        <Step>
          <FaultNotice error={error} onRetry={() => void refetch()} />
        </Step>
      );
    const props = { chapter, review, go };
    return step === 'check' ? <CheckStep {...props} card={card} /> : <FinalizeStep {...props} />;
  }

  if (isHistory)
    return (
      <>
        <EmptyState icon={BookCheck} title={t.publishedTitle} text={t.publishedText}>
          <Button variant="ghost" onClick={() => setReopened(true)}>
            {t.checkAnyway}
          </Button>
        </EmptyState>
        <SelectionBar chapter={chapter} inReview={false} />
      </>
    );
  return (
    <>
      <Segmented label={t.steps} value={step} options={t.options(STEPS)} onChange={go} className={styles.tabs} />
      {content()}
      {written && <SelectionBar chapter={chapter} inReview />}
    </>
  );
}
