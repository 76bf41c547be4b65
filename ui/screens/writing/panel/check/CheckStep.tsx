import { Sparkles } from 'lucide-react';
import { useState } from 'react';
import { FaultNotice } from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { useCommand } from '@/shared/shell';
import { ReadingDialog } from '@/features/reading/ReadingDialog';
import { VerifyDialog } from '@/features/verify/VerifyDialog';
import { Step } from '../parts/parts';
import { needsCard, type StepProps } from '../parts/steps';
import type { CardDraft } from './answers';
import { CardForm } from './CardForm';
import { ReportView } from './ReportView';
import { t } from './words';

/** A score that rests on guesses is never shown: the card stands in its place. */
export function CheckStep({ card: draft, ...props }: StepProps & { card: CardDraft }) {
  const { chapter, review } = props;
  const asking = needsCard(review) || (draft.isUnconfirmed && !review.outdated);
  const card = useCommand('reviewCard', [chapter], { enabled: asking });
  const [task, setTask] = useState<'read' | 'verify' | null>(null);
  const close = () => setTask(null);
  const onRead = () => setTask('read');
  const onVerify = () => setTask('verify');
  useOffer({ id: 'read', words: t.pairs.askReading, icon: Sparkles, run: onRead });

  function content() {
    if (!asking) return <ReportView {...props} onCard={() => draft.edit({})} {...{ onRead, onVerify }} />;
    if (card.data) return <CardForm {...props} card={card.data} {...{ draft, onRead, onVerify }} />;
    return (
      <Step>
        <FaultNotice error={card.error} onRetry={() => void card.refetch()} />
      </Step>
    );
  }

  return (
    <>
      {content()}
      {task === 'read' && <ReadingDialog chapter={chapter} onFiled={draft.drop} onClose={close} />}
      {task === 'verify' && <VerifyDialog chapter={chapter} onClose={close} />}
    </>
  );
}
