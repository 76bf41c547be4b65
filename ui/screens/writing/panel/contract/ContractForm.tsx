import { Radio, RadioGroup } from '@base-ui/react';
import { ArrowRight } from 'lucide-react';
import type { ContractOffer, ContractQuote, ContractTerms, Rationale } from '@/bindings';
import { FaultNotice, Field, NumberField, TextField } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { capitalized } from '@/shared/words';
import { amount } from '@/features/debts/rows';
import { Faint } from '../parts/parts';
import styles from './Contract.module.css';
import { t } from './words';

interface Props {
  chapter: number;
  offer: ContractOffer;
  terms: ContractTerms;
  onChange: (change: Partial<ContractTerms>) => void;
}

export function ContractForm({ chapter, offer, terms, onChange }: Props) {
  const quote = useCommand('contractQuote', [chapter, offer.constraint, terms.rationale_type, terms.due_chapter], {
    keepPrevious: true,
  });
  return (
    <div className={styles.form}>
      <div>
        <Field label={t.rationale}>
          <RadioGroup
            aria-label={t.rationale}
            className={styles.rationales}
            value={terms.rationale_type}
            onValueChange={(rationale_type: Rationale) => onChange({ rationale_type })}
          >
            {offer.rationales.map(({ rationale, label, reason, principal }) => (
              <label className="row" key={rationale}>
                <Radio.Root value={rationale} className={styles.radio} />
                <span>
                  {capitalized(t.say(label))} <small>{t.say(reason)}</small>
                </span>
                <b>{t.owes(amount(principal))}</b>
              </label>
            ))}
          </RadioGroup>
        </Field>
        <TextField
          label={t.reason}
          value={terms.rationale_text}
          onChange={(rationale_text) => onChange({ rationale_text })}
        />
        <TextField label={t.plan} value={terms.payback_plan} onChange={(payback_plan) => onChange({ payback_plan })} />
      </div>
      <div className={styles.cost}>
        <NumberField
          label={t.due}
          placeholder={String(offer.due_chapter)}
          value={terms.due_chapter}
          onChange={(due_chapter) => onChange({ due_chapter })}
        />
        {quote.data && <Cost chapter={chapter} quote={quote.data} />}
        <FaultNotice error={quote.error} />
      </div>
    </div>
  );
}

function Cost({ chapter, quote }: { chapter: number; quote: ContractQuote }) {
  return (
    <>
      <div className={styles.growth} aria-live="polite">
        <p>
          <strong>{amount(quote.principal)}</strong>
          <small>{t.onFinalizing}</small>
        </p>
        <ArrowRight size={16} />
        <p>
          <strong>{amount(quote.at_due)}</strong>
          <small>{t.grownBy(quote.due_chapter)}</small>
        </p>
      </div>
      <Faint>{t.interest(amount(quote.cap))}</Faint>
      <dl className={styles.remedies}>
        <dt>{t.repayNext}</dt>
        <dd>{t.say(quote.remedy_next)}</dd>
        {quote.due_chapter > chapter + 1 && (
          <>
            <dt>{t.repayIn(quote.due_chapter)}</dt>
            <dd>{t.say(quote.remedy_at_due)}</dd>
          </>
        )}
      </dl>
    </>
  );
}
