import { Sparkles } from 'lucide-react';
import { useState } from 'react';
import { FaultNotice } from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { useCommand } from '@/shared/shell';
import { Step } from '../parts/parts';
import { needsCard, type StepProps } from '../parts/steps';
import type { CardDraft } from './answers';
import { CardForm } from './CardForm';
import { ReadingDialog } from './ReadingDialog';
import { ReportView } from './ReportView';
import { t } from './words';

/** A score that rests on guesses is never shown: the card stands in its place. */
export function CheckStep({ card: draft, ...props }: StepProps & { card: CardDraft }) {
  const { chapter, review } = props;
  const asking = needsCard(review) || (draft.isUnconfirmed && !review.outdated);
  const card = useCommand('reviewCard', [chapter], { enabled: asking });
  const [reading, setReading] = useState(false);
  const onRead = () => setReading(true);
  useOffer({ id: 'read', words: t.pairs.askReading, icon: Sparkles, run: onRead });

  function content() {
    if (!asking) return <ReportView {...props} onCard={() => draft.edit({})} onRead={onRead} />;
    if (card.data) return <CardForm {...props} card={card.data} draft={draft} onRead={onRead} />;
    return (
      <Step>
        <FaultNotice error={card.error} onRetry={() => void card.refetch()} />
      </Step>
    );
  }

  return (
    <>
      {content()}
      {reading && <ReadingDialog chapter={chapter} onFiled={draft.drop} onClose={() => setReading(false)} />}
    </>
  );
}
