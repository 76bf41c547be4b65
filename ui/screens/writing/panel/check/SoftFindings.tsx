import { Signature, SlidersHorizontal } from 'lucide-react';
import type { Constraint, ContractOffer } from '@/bindings';
import { Actions, Badge, Button } from '@/shared/components';
import { commands, useCommand, useUndoable } from '@/shared/shell';
import { useManuscript } from '@/editor/manuscript';
import { MendOffer } from '@/features/drafting/offers';
import { terms } from '@/features/review/terms';
import { Faint, Row, Rows, Section } from '../parts/parts';
import type { ReviewProps } from '../parts/steps';
import { placeOf } from './findings';
import { t } from './words';

export function SoftFindings({ chapter, review, onSign }: ReviewProps & { onSign: (offer: ContractOffer) => void }) {
  const { reveal } = useManuscript();
  const { soft_suggestions: findings, provisional } = review.report;
  const styles = useCommand('styleOffers', [chapter], { enabled: findings.length > 0 && !provisional }).data ?? [];
  const adopt = useUndoable((id: Constraint) => commands.adoptStyle(chapter, id), { undoable: () => t.styleAdopted });
  const withdraw = useUndoable((id: Constraint) => commands.withdrawContract(chapter, id), {
    undoable: () => t.withdrawn,
  });
  if (findings.length + review.idle_contracts.length === 0 || provisional) return null;
  const withdrawal = (id: Constraint) => (
    <Button variant="ghost" size="small" disabled={withdraw.busy} onClick={() => withdraw.run(id)}>
      {t.withdraw}
    </Button>
  );
  return (
    <Section title={t.soft}>
      <Rows>
        {findings.map(({ id, description, suggestion, points, location, waived }) => {
          const offer = review.contract_offers.find(({ constraint }) => !review.outdated && constraint === id);
          const contract = review.contracts.find(({ constraint_type }) => waived && constraint_type === id);
          const style = styles.find(({ constraint }) => !waived && constraint === id);
          return (
            <Row
              key={id}
              title={t.say(description)}
              aside={<Badge tone={waived ? 'neutral' : 'warn'}>−{points}</Badge>}
            >
              <Faint>{contract?.payback_plan ?? t.say(suggestion)}</Faint>
              <Actions>
                {contract ? (
                  <Badge tone="info" icon={Signature}>
                    {t.signed(t.dueBy(contract.due_chapter))}
                  </Badge>
                ) : (
                  <Button size="small" onClick={() => reveal(placeOf(location, review))}>
                    {t.mend}
                  </Button>
                )}
                {offer && (
                  <Button variant={contract ? 'ghost' : 'secondary'} size="small" onClick={() => onSign(offer)}>
                    {contract ? t.revise : t.makeException}
                  </Button>
                )}
                {offer?.signed && withdrawal(id)}
                {style && (
                  <Button size="small" icon={SlidersHorizontal} busy={adopt.busy} onClick={() => adopt.run(id)}>
                    {t.myStyle}
                  </Button>
                )}
                {!contract && (
                  <MendOffer span={placeOf(location, review)} finding={[description, suggestion].map(t.say)} />
                )}
              </Actions>
              {style && <Faint>{t.recurs(style.times, t.say(style.change))}</Faint>}
            </Row>
          );
        })}
        {review.idle_contracts.map((id) => (
          <Row key={id} title={t.mended(terms.label('constraint', id))} aside={withdrawal(id)} />
        ))}
      </Rows>
    </Section>
  );
}
