import { useState } from 'react';
import type { Constraint, ContractOffer, ContractTerms } from '@/bindings';
import { Button, Dialog, FaultNotice, Segmented } from '@/shared/components';
import { commands, useUndoable } from '@/shared/shell';
import { capitalized } from '@/shared/words';
import { terms } from '@/features/review/terms';
import type { ReviewProps } from '../parts/steps';
import styles from './Contract.module.css';
import { ContractForm } from './ContractForm';
import { t } from './words';

interface Props extends ReviewProps {
  offer: ContractOffer;
  onFinalized: () => void;
  onClose: () => void;
}

/** Comes filled in, with every contract that the chapter needs to pass. */
export function ContractDialog({ chapter, review, offer, onFinalized, onClose }: Props) {
  const others = review.contract_offers.filter(({ constraint }) => offer.needs_too.includes(constraint));
  const [edits, setEdits] = useState<Partial<Record<Constraint, Partial<ContractTerms>>>>({});
  const [shown, setShown] = useState(offer.constraint);
  const sign = useUndoable(
    (all: boolean) => commands.signAll(chapter, [offer, ...(all ? others : [])].map(termsOf), all),
    {
      inlineFault: true,
      undoable: (_, all) => (all ? t.signedAndFinalized : t.signedOnly),
      onDone: (_, all) => {
        onClose();
        if (all) onFinalized();
      },
    },
  );

  function termsOf({ constraint, signed, rationales, payback_plan, due_chapter }: ContractOffer): ContractTerms {
    const own = edits[constraint];
    const rationale_type =
      own?.rationale_type ?? signed?.rationale_type ?? rationales[0]?.rationale ?? 'EDITORIAL_INTENT';
    // The reason follows the rationale until the author has put it in their own words.
    const stock = rationales.map(({ reason }) => t.say(reason));
    const written = signed && !stock.includes(signed.rationale_text) ? signed.rationale_text : null;
    return {
      constraint_type: constraint,
      rationale_type,
      rationale_text: written ?? stock[rationales.findIndex(({ rationale }) => rationale === rationale_type)] ?? '',
      payback_plan: signed?.payback_plan ?? t.say(payback_plan),
      due_chapter: signed?.due_chapter ?? due_chapter,
      ...own,
    };
  }

  function outcome() {
    if (!offer.suffices) return review.report.hard_violations.length > 0 ? t.hardRemains : t.tooLow;
    if (others.length > 0) return t.needsMore(others.length);
    return review.report.pass && !offer.signed ? t.passesAnyway : t.passes;
  }

  const current = others.find(({ constraint }) => constraint === shown) ?? offer;
  const alone = offer.signed ? t.keepChanges : others.length > 0 ? t.signFirst : offer.suffices ? t.signOnly : t.sign;
  return (
    <Dialog
      size="large"
      title={t.title}
      description={t.text(t.say(current.finding))}
      onClose={onClose}
      onSubmit={() => sign.run(offer.suffices && !offer.signed)}
      aside={
        <p className={styles.outcome} data-tone={offer.suffices && others.length === 0 ? undefined : 'warn'}>
          {outcome()}
        </p>
      }
      actions={
        <>
          <Button
            variant={offer.suffices ? 'secondary' : 'primary'}
            disabled={sign.busy}
            onClick={() => sign.run(false)}
          >
            {alone}
          </Button>
          {offer.suffices && (
            <Button
              variant="primary"
              type={offer.signed ? 'button' : 'submit'}
              busy={sign.busy}
              onClick={offer.signed ? () => sign.run(true) : undefined}
            >
              {t.signAndFinalize}
            </Button>
          )}
        </>
      }
    >
      {others.length > 0 && (
        <Segmented
          label={t.title}
          value={current.constraint}
          options={[offer, ...others].map(({ constraint }) => ({
            value: constraint,
            label: capitalized(terms.label('constraint', constraint)),
          }))}
          onChange={setShown}
        />
      )}
      <ContractForm
        key={current.constraint}
        chapter={chapter}
        offer={current}
        terms={termsOf(current)}
        onChange={(change) => setEdits({ ...edits, [current.constraint]: { ...edits[current.constraint], ...change } })}
      />
      <FaultNotice error={sign.error} />
    </Dialog>
  );
}
