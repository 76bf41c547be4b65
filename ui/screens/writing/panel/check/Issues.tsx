import { useState } from 'react';
import type { Correction, ObservationView } from '@/bindings';
import { Actions, Badge, Button, ChoicesField, FormDialog, TextArea } from '@/shared/components';
import { commands, useUndoable } from '@/shared/shell';
import { CORRECTION_KINDS } from '@/features/bible/corrections';
import { MendOffer } from '@/features/drafting/offers';
import { idOf, Observations } from '../parts/Observations';
import { Faint, Section } from '../parts/parts';
import type { ReviewProps } from '../parts/steps';
import { t } from './words';

export function Issues({ chapter, review }: ReviewProps) {
  const [logging, setLogging] = useState<Correction | null>(null);
  const observations = review.observations.filter(({ id }) => id.category === 'issue');
  if (observations.length === 0) return null;

  function detail(observation: ObservationView) {
    const issue = review.report.issues.find(({ id }) => idOf(id) === idOf(observation.id));
    const offer = review.correction_offers.find(({ issue }) => idOf(issue) === idOf(observation.id));
    if (!issue || !offer) return null;
    return (
      <>
        {issue.against && <Faint>{t.against(issue.against)}</Faint>}
        {issue.suggestion && <Faint>{issue.suggestion}</Faint>}
        <Actions>
          {offer.logged ? (
            <Badge tone="good">{t.logged}</Badge>
          ) : (
            <Button size="small" onClick={() => setLogging(offer.row)}>
              {t.acceptIssue}
            </Button>
          )}
          {observation.span && (
            <MendOffer
              span={observation.span}
              finding={[t.say(observation.label), issue.against && t.against(issue.against), issue.suggestion]}
            />
          )}
        </Actions>
      </>
    );
  }

  return (
    <Section title={t.issues}>
      <Observations chapter={chapter} observations={observations} detail={detail} />
      {logging && <LogDialog offered={logging} onClose={() => setLogging(null)} />}
    </Section>
  );
}

function LogDialog({ offered, onClose }: { offered: Correction; onClose: () => void }) {
  const [row, setRow] = useState(offered);
  const log = useUndoable(commands.addCorrection, { onDone: onClose, undoable: () => t.logged, inlineFault: true });
  return (
    <FormDialog
      title={t.logTitle}
      description={offered.description}
      confirm={t.log}
      action={log}
      onConfirm={() => log.run(row)}
      onClose={onClose}
    >
      <ChoicesField
        label={t.kind}
        options={t.options(CORRECTION_KINDS)}
        value={row.kind}
        onChange={(kind) => setRow({ ...row, kind })}
      />
      <TextArea
        rows={2}
        label={t.remedy}
        hint={t.logText}
        value={row.remedy}
        onChange={(remedy) => setRow({ ...row, remedy })}
      />
    </FormDialog>
  );
}
