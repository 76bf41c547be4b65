import { ArrowRight, ListChecks, Signature, Sparkles, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ContractOffer } from '@/bindings';
import { Actions, Button, MenuItem, MoreMenu } from '@/shared/components';
import { commands, useUndoable } from '@/shared/shell';
import { useManuscript } from '@/editor/manuscript';
import { ContractDialog } from '../contract/ContractDialog';
import { Repayments } from '../parts/debts';
import { Drift, OutdatedActions } from '../parts/Drift';
import { Observations, useObservationMarks } from '../parts/Observations';
import { Faint, PointSection, Prose, Section, Step } from '../parts/parts';
import type { StepProps } from '../parts/steps';
import { HardViolations, placeOf } from './findings';
import { Issues } from './Issues';
import { Score } from './Score';
import { Slips } from './Slips';
import { SoftFindings } from './SoftFindings';
import { Verification } from './Verification';
import { t } from './words';

interface Props extends StepProps {
  onCard: () => void;
  onRead: () => void;
  onVerify: () => void;
}

export function ReportView({ onCard, onRead, onVerify, ...props }: Props) {
  const { chapter, review, go } = props;
  const { report } = review;
  const { reveal } = useManuscript();
  const [signing, setSigning] = useState<ContractOffer | null>(null);
  const discard = useUndoable(() => commands.discardReading(chapter), { undoable: () => t.discarded });
  const [offer] = review.contract_offers;
  // Facts wait for the next step.
  const observations = review.observations.filter(({ id }) => id.category !== 'fact');
  useObservationMarks(observations);

  function actions() {
    if (review.outdated) return <OutdatedActions {...props} />;
    if (report.pass)
      return (
        <Button variant="primary" size="large" onClick={() => go('finalize')}>
          {t.toFinalize}
          <ArrowRight size={16} />
        </Button>
      );
    const first = report.hard_violations[0] ?? report.soft_suggestions[0];
    return (
      <>
        <Button size="large" onClick={() => go('finalize')}>
          {t.leaveIt}
        </Button>
        {report.override_eligible && offer ? (
          <Button variant="primary" size="large" icon={Signature} onClick={() => setSigning(offer)}>
            {t.signContract}
          </Button>
        ) : (
          <Button variant="primary" size="large" onClick={() => reveal(placeOf(first?.location, review))}>
            {t.mend}
          </Button>
        )}
      </>
    );
  }

  return (
    <Step actions={actions()}>
      <Drift {...props} />
      <Verification chapter={chapter} onVerify={onVerify} />
      {!report.provisional && (
        <Score review={review}>
          <Actions>
            <Button size="small" icon={ListChecks} disabled={review.outdated !== null} onClick={onCard}>
              {t.backToCard}
            </Button>
            <MoreMenu label={t.more}>
              <MenuItem icon={Sparkles} onClick={onRead}>
                {t.askReading}
              </MenuItem>
              <MenuItem icon={Trash2} disabled={!review.has_pending_reading} onClick={() => discard.run()}>
                {t.discard}
              </MenuItem>
            </MoreMenu>
          </Actions>
        </Score>
      )}
      <HardViolations {...props} />
      <Slips chapter={chapter} />
      <SoftFindings {...props} onSign={setSigning} />
      <Repayments review={review} />
      <PointSection title={t.warnings} items={report.warnings.map(t.say)} />
      <Issues {...props} />
      {report.metrics.next_chapter_reason && (
        <Section title={t.readOn}>
          <Prose>{report.metrics.next_chapter_reason}</Prose>
        </Section>
      )}
      <Section title={t.observations}>
        <Observations chapter={chapter} observations={observations.filter(({ id }) => id.category !== 'issue')} />
        <Faint>{t.selectHint}</Faint>
      </Section>
      {signing && (
        <ContractDialog
          chapter={chapter}
          review={review}
          offer={signing}
          onFinalized={() => go('finalize')}
          onClose={() => setSigning(null)}
        />
      )}
    </Step>
  );
}
