import { TextSelect } from 'lucide-react';
import type { Location, Question, Review } from '@/bindings';
import { Actions, Button, Notice, Switch } from '@/shared/components';
import { toast } from '@/shared/shell';
import { useManuscript } from '@/editor/manuscript';
import { MendOffer } from '@/features/drafting/offers';
import { useDecide } from '../parts/hooks';
import { Faint, Section } from '../parts/parts';
import type { ReviewProps } from '../parts/steps';
import { t } from './words';

export const placeOf = (location: Location | undefined, review: Review) =>
  location === '章末' ? review.ending_span : review.opening_span;

export function HardViolations({ chapter, review }: ReviewProps) {
  const { selection, reveal } = useManuscript();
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
      {violations.map(({ id, description, fix_suggestion, question, location }) => (
        <Notice key={id} tone="accent" title={t.say(description)}>
          {t.say(fix_suggestion)}
          <Actions>
            <Button size="small" onClick={() => reveal(placeOf(location, review))}>
              {t.mend}
            </Button>
            {question && (
              <Button size="small" icon={TextSelect} onClick={() => answer(question)}>
                {selection ? t.usePassage : t.showPassage}
              </Button>
            )}
            <MendOffer span={placeOf(location, review)} finding={[description, fix_suggestion].map(t.say)} />
          </Actions>
        </Notice>
      ))}
      {violations.length > 0 && <Faint>{t.whyHard}</Faint>}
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
