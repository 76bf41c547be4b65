import { useState } from 'react';
import type { ContractOffer, ContractTerms } from '../../bindings';
import { Button, Dialog, FaultNotice, Field, TextField } from '../../components';
import { NumberField } from '../../forms';
import { commands, useAction } from '../../shell';
import { useWords } from '../../words';
import { useFinalize } from '../finalize/useFinalize';
import { Choices } from '../parts';
import { capitalized } from '../terms';
import styles from './Contract.module.css';
import { words } from './words';

interface Props {
  chapter: number;
  offer: ContractOffer;
  onFinalized: () => void;
  onClose: () => void;
}

interface Signing {
  terms: ContractTerms;
  andFinalize: boolean;
}

export function ContractDialog({ chapter, offer, onFinalized, onClose }: Props) {
  const t = useWords(words);
  const [chosen, setChosen] = useState(offer.rationales[0]);
  const [typedReason, setReason] = useState<string | null>(null);
  const [plan, setPlan] = useState(t.say(offer.payback_plan));
  const [due, setDue] = useState<number | null>(offer.due_chapter);
  const finalize = useFinalize(chapter, () => {
    onClose();
    onFinalized();
  });
  const reason = typedReason ?? (chosen ? t.say(chosen.reason) : '');
  const sign = useAction((signing: Signing) => commands.sign(chapter, signing.terms), {
    inlineFault: true,
    onDone: (_, { andFinalize }) => (andFinalize ? finalize.run(false) : onClose()),
  });
  if (!chosen) return null;

  const submit = (andFinalize: boolean) => {
    const terms = {
      constraint_type: offer.constraint,
      rationale_type: chosen.rationale,
      rationale_text: reason,
      payback_plan: plan,
      due_chapter: due,
    };
    sign.run({ terms, andFinalize });
  };
  const busy = sign.busy || finalize.busy;

  return (
    <Dialog
      size="medium"
      title={t.title}
      description={t.text(t.say(offer.finding))}
      onClose={onClose}
      onSubmit={() => submit(offer.suffices)}
      actions={
        <>
          <Button disabled={busy} onClick={offer.suffices ? () => submit(false) : onClose}>
            {offer.suffices ? t.signOnly : t.cancel}
          </Button>
          <Button variant="primary" type="submit" busy={busy}>
            {offer.suffices ? t.signAndFinalize : t.sign}
          </Button>
        </>
      }
    >
      <Field label={t.rationale}>
        <Choices
          label={t.rationale}
          options={offer.rationales.map(({ rationale, label, principal }) => ({
            value: rationale,
            label: t.owes(capitalized(t.say(label)), t.amount(principal)),
          }))}
          value={chosen.rationale}
          onChange={(value) => setChosen(offer.rationales.find(({ rationale }) => rationale === value))}
        />
      </Field>
      <TextField label={t.reason} value={reason} onChange={setReason} />
      <div className={styles.payback}>
        <TextField label={t.plan} value={plan} onChange={setPlan} />
        <NumberField label={t.due} placeholder={String(offer.due_chapter)} value={due} onChange={setDue} />
      </div>
      <FaultNotice error={sign.error} />
    </Dialog>
  );
}
