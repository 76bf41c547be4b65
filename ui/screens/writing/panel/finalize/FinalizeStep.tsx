import { ArrowRight, Stamp } from 'lucide-react';
import { useState } from 'react';
import { openChapter, useAddChapter } from '@/shared/book/navigation';
import { Button, Notice, Points } from '@/shared/components';
import { commands, toastFault, useAction, useCommand } from '@/shared/shell';
import { RetconNotice } from '@/features/retcon/Damage';
import { Repayments } from '../parts/debts';
import { Drift, OutdatedActions } from '../parts/Drift';
import { useObservationMarks } from '../parts/Observations';
import { Fold, PointSection, Prose, Step } from '../parts/parts';
import type { StepProps } from '../parts/steps';
import { Changes } from './Changes';
import { Facts } from './Facts';
import { Sealed } from './Sealed';
import { Storyline } from './Storyline';
import { SummaryField } from './SummaryField';
import { t } from './words';

export function FinalizeStep(props: StepProps) {
  const { chapter, review, go } = props;
  const { report, summary, outdated } = review;
  const finalize = useFinalize(chapter);
  const sealed = review.up_to_date && !outdated;
  const [wasUnsealed, setWasUnsealed] = useState(!sealed);
  if (!sealed && !wasUnsealed) setWasUnsealed(true);
  const open = !sealed && !outdated;
  const causes =
    report.hard_violations.length > 0
      ? report.hard_violations
      : report.soft_suggestions.filter(({ waived }) => !waived);
  useObservationMarks(review.observations);

  function actions() {
    if (outdated) return <OutdatedActions {...props} />;
    if (sealed) return <NextChapter chapter={chapter} />;
    if (report.pass && !report.provisional)
      return (
        <Button variant="primary" size="large" icon={Stamp} busy={finalize.busy} onClick={() => finalize.run(false)}>
          {review.finalized ? t.finalizeAgain : t.finalizeChapter}
        </Button>
      );
    return (
      <>
        <Button size="large" busy={finalize.busy} onClick={() => finalize.run(!report.pass)}>
          {report.pass ? t.skipReview : t.asIs}
        </Button>
        <Button variant="primary" size="large" onClick={() => go('check')}>
          {report.provisional ? t.toCheck : t.backToCheck}
        </Button>
      </>
    );
  }

  return (
    <Step hint={open && (report.pass ? review.finalized && t.changedSince : t.asIsHint)} actions={actions()}>
      {sealed && <Sealed {...props} fresh={wasUnsealed} />}
      <Drift {...props} />
      <RetconNotice chapter={chapter} />
      {open && report.provisional && <Notice title={t.unreviewed}>{t.unreviewedText}</Notice>}
      {open && !report.provisional && !report.pass && (
        <Notice tone="warn" title={t.notPassed(report.overall_score)}>
          <Points items={causes.map(({ description }) => t.say(description))} />
        </Notice>
      )}
      <Repayments review={review} />
      <SummaryField {...props} />
      <PointSection title={t.events} items={summary.key_events} />
      <Changes {...props} />
      <Facts {...props} />
      <Storyline {...props} />
      <PointSection title={t.carryForward} items={summary.carry_forward} />
      {summary.memory && (
        <Fold title={t.memory}>
          <Prose>{summary.memory}</Prose>
        </Fold>
      )}
    </Step>
  );
}

function NextChapter({ chapter }: { chapter: number }) {
  const add = useAddChapter();
  const next = useCommand('chapters', []).data?.find(({ number }) => number !== null && number > chapter);
  return (
    <Button variant="primary" size="large" busy={add.busy} onClick={() => (next ? openChapter(next.key) : add.run())}>
      {t.next}
      <ArrowRight size={16} />
    </Button>
  );
}

/** Run it with whether a chapter that does not pass is recorded as is. */
const useFinalize = (chapter: number) =>
  useAction((asIs: boolean) => commands.finalize([chapter, chapter], asIs), {
    inTurn: true,
    onDone: ({ refusal }) => {
      if (refusal) toastFault(refusal);
    },
  });
