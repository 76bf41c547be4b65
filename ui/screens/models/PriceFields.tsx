import { useState } from 'react';
import type { Prices } from '@/bindings';
import { FieldRow, NumberField, TextField } from '@/shared/components';
import styles from './parts/Models.module.css';
import { t } from './parts/words';

const KINDS = ['input', 'cached', 'output'] as const;

type Typed = Record<(typeof KINDS)[number], number | null> & { currency: string };

export function usePrices(initial: Prices | null) {
  const [typed, setTyped] = useState<Typed>(initial ?? { input: null, cached: null, output: null, currency: 'CNY' });
  const { input, output } = typed;
  const prices = input !== null && output !== null ? { ...typed, input, output } : null;
  return { typed, setTyped, prices, isHalfGiven: !prices && KINDS.some((kind) => typed[kind] !== null) };
}

export function PriceFields({ typed, setTyped, isHalfGiven }: ReturnType<typeof usePrices>) {
  return (
    <div className={styles.prices}>
      <FieldRow>
        {KINDS.map((kind) => (
          <NumberField
            decimal
            key={kind}
            label={t[`${kind}Price`]}
            value={typed[kind]}
            onChange={(price) => setTyped({ ...typed, [kind]: price })}
          />
        ))}
        <TextField
          label={t.currency}
          value={typed.currency}
          onChange={(currency) => setTyped({ ...typed, currency })}
        />
      </FieldRow>
      <p className={styles.hint} data-tone={isHalfGiven ? 'warn' : undefined}>
        {isHalfGiven ? t.halfPriced : t.pricesHint}
      </p>
    </div>
  );
}
