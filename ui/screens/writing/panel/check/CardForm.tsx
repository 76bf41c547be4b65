import { Sparkles } from 'lucide-react';
import type { ReviewCard } from '@/bindings';
import { Button, Choices, IconButton, Switch, TextArea } from '@/shared/components';
import { commands, useAction } from '@/shared/shell';
import { terms } from '@/features/review/terms';
import { useMarks, useRemarks } from '../parts/hooks';
import { Faint, Rows, RowSection, Section, Step } from '../parts/parts';
import type { ReviewProps } from '../parts/steps';
import { answersOf, type CardDraft, chosenHook, isTicked, tickId } from './answers';
import { HookQuestion, ThreadQuestions, Tick } from './questions';
import { Slips } from './Slips';
import { Verification } from './Verification';
import { t } from './words';

interface Props extends ReviewProps {
  card: ReviewCard;
  draft: CardDraft;
  onRead: () => void;
  onVerify: () => void;
}

export function CardForm({ chapter, review, card, draft, onRead, onVerify }: Props) {
  const remarks = useRemarks(chapter);
  const answers = answersOf(card, draft.edits, remarks.value?.note ?? card.note);
  const answered = chosenHook(card, draft.edits) !== null;
  const confirm = useAction(() => commands.confirmCard(chapter, answers), { onDone: draft.drop, inTurn: true });
  const wanted = answers.transition ? review.profile.transition_payoffs : review.profile.payoffs;

  useMarks([
    { span: card.ending_span, tone: answers.hook ? 'good' : 'neutral', label: t.ending },
    ...[...card.payoffs, ...card.cool_points, ...card.changes].map((item) =>
      isTicked(item, draft.edits)
        ? { span: item.span, tone: 'good' as const }
        : { span: item.span, tone: 'neutral' as const, label: t.guess },
    ),
  ]);

  const actions = (
    <>
      {review.report.provisional ? (
        <IconButton variant="secondary" size="large" icon={Sparkles} label={t.askReading} onClick={onRead} />
      ) : (
        <Button size="large" onClick={draft.drop}>
          {t.back}
        </Button>
      )}
      <Button variant="primary" size="large" disabled={!answered} busy={confirm.busy} onClick={() => confirm.run()}>
        {t.confirmCard}
      </Button>
    </>
  );

  return (
    <Step hint={answered ? null : t.chooseHook} actions={actions}>
      <Verification chapter={chapter} onVerify={onVerify} />
      <Slips chapter={chapter} />
      <Faint>{t.cardIntro}</Faint>
      <HookQuestion card={card} draft={draft} hook={answers.hook} />
      <Section title={t.payoffs} aside={t.wanted(answers.payoffs.length, wanted)}>
        <Rows>
          {card.payoffs.map((item) => (
            <Tick key={tickId(item)} item={item} draft={draft} label={t.payoff(terms.label('payoff', item.kind))} />
          ))}
          {card.cool_points.map((item) => (
            <Tick key={tickId(item)} item={item} draft={draft} label={terms.label('cool_point', item.kind)} />
          ))}
        </Rows>
        <Faint>{t.selectHint}</Faint>
      </Section>
      <ThreadQuestions threads={card.threads} draft={draft} />
      <RowSection title={t.changes}>
        {card.changes.map((item) => (
          <Tick key={tickId(item)} item={item} draft={draft} label={t.say(item.description)} />
        ))}
      </RowSection>
      <Section title={t.opening}>
        <Choices
          label={t.opening}
          options={terms.options('opening')}
          value={answers.opening}
          guess={card.opening_is_guess ? card.opening : null}
          onChange={(opening) => draft.edit({ opening: opening === answers.opening ? null : opening })}
        />
      </Section>
      <Section title={t.note}>
        <TextArea
          bare
          rows={2}
          label={t.note}
          placeholder={t.noteHint}
          value={answers.note}
          readOnly={!remarks.value}
          onChange={(note) => remarks.change({ note })}
          {...remarks.composition}
        />
        {remarks.notices}
      </Section>
      <Switch checked={answers.transition} onChange={(transition) => draft.edit({ transition })}>
        {t.transition}
      </Switch>
    </Step>
  );
}
