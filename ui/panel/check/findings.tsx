import { Signature, TextSelect } from 'lucide-react';
import type { ContractOffer, Location, Question, Review } from '../../bindings';
import { Badge, Button, Notice, Switch, toast } from '../../components';
import { useWords } from '../../words';
import { useManuscript } from '../../writing/manuscript';
import { useDecide } from '../hooks';
import { Actions, Faint, Row, Rows, Section } from '../parts';
import type { ReviewProps } from '../steps';
import { words } from './words';

export const placeOf = (location: Location | undefined, review: Review) =>
  location === '章末' ? review.ending_span : review.opening_span;

export function HardViolations({ chapter, review }: ReviewProps) {
  const t = useWords(words);
  const { selection } = useManuscript();
  const decide = useDecide(chapter);
  const violations = review.report.hard_violations;
  const mayCutAway = review.cuts_away || violations.some(({ question }) => question === 'prev_hook_fulfilled');
  if (violations.length === 0 && !mayCutAway) return null;
  const answer = (question: Question) => {
    if (selection) decide.run({ decision: 'evidence', question, quote: selection.text });
    else toast(t.selectFirst);
  };
  return (
    <Section title={t.hard} aside={violations.length > 0 && t.hardAside}>
      {violations.map(({ id, description, fix_suggestion, question }) => (
        <Notice key={id} tone="accent" title={t.say(description)}>
          {t.say(fix_suggestion)}
          {question && (
            <Actions>
              <Button size="small" icon={TextSelect} onClick={() => answer(question)}>
                {selection ? t.usePassage : t.showPassage}
              </Button>
            </Actions>
          )}
        </Notice>
      ))}
      {mayCutAway && (
        <Switch checked={review.cuts_away} onChange={(on) => decide.run({ decision: 'cuts_away', on })}>
          {t.cutsAway}
        </Switch>
      )}
      {review.cuts_away && review.promise_owed && (
        <Faint>{t.owed(review.promise_owed.chapter, review.promise_owed.promise)}</Faint>
      )}
    </Section>
  );
}

export function SoftFindings({ review, onSign }: { review: Review; onSign: (offer: ContractOffer) => void }) {
  const t = useWords(words);
  const { reveal } = useManuscript();
  const { soft_suggestions: findings, provisional } = review.report;
  if (findings.length === 0 || provisional) return null;
  return (
    <Section title={t.soft}>
      <Rows>
        {findings.map(({ id, description, suggestion, points, location, waived }) => {
          const offer = review.contract_offers.find(({ constraint }) => constraint === id);
          const contract = review.contracts.find(({ constraint_type }) => waived && constraint_type === id);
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
                {offer && !review.outdated && (
                  <Button variant="ghost" size="small" onClick={() => onSign(offer)}>
                    {t.makeException}
                  </Button>
                )}
              </Actions>
            </Row>
          );
        })}
      </Rows>
    </Section>
  );
}
