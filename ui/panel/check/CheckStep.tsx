import { useState } from 'react';
import { FaultNotice } from '../../components';
import { useCommand } from '../../shell';
import { Step } from '../parts';
import type { StepProps } from '../steps';
import type { CardDraft } from './answers';
import { CardForm } from './CardForm';
import { ReadingDialog } from './ReadingDialog';
import { ReportView } from './ReportView';

/** A score that rests on guesses is never shown: the card stands in its place. */
export function CheckStep({ card: draft, ...props }: StepProps & { card: CardDraft }) {
  const { chapter, review } = props;
  const asking = !review.outdated && (review.report.provisional || draft.inHand);
  const card = useCommand('reviewCard', [chapter], { enabled: asking });
  const [pasting, setPasting] = useState(false);
  const onPaste = () => setPasting(true);

  function content() {
    if (!asking) return <ReportView {...props} onCard={() => draft.edit({})} onPaste={onPaste} />;
    if (card.data) return <CardForm {...props} card={card.data} draft={draft} onPaste={onPaste} />;
    return (
      <Step>
        <FaultNotice error={card.error} onRetry={() => void card.refetch()} />
      </Step>
    );
  }

  return (
    <>
      {content()}
      {pasting && <ReadingDialog chapter={chapter} onFiled={draft.drop} onClose={() => setPasting(false)} />}
    </>
  );
}
