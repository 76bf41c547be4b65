import type { Money, SpendingCap } from '@/bindings';
import { NumberField } from '@/shared/components';
import { t } from './words';

interface Props {
  cap: SpendingCap;
  costs: Money[];
  onChange: (cap: SpendingCap) => void;
}

/** A cap in money is offered where there is one currency to count in, and stays in sight once it is set. */
export function CapFields({ cap, costs, onChange }: Props) {
  const [currency, ...others] = new Set(costs.map((cost) => cost.currency));
  return (
    <>
      <NumberField
        label={t.tokenCap}
        placeholder={t.noCap}
        value={cap.tokens}
        onChange={(tokens) => onChange({ ...cap, tokens })}
      />
      {((currency !== undefined && others.length === 0) || cap.money !== null) && (
        <NumberField
          decimal
          label={currency ? t.moneyCap(currency) : t.sumCap}
          placeholder={t.noCap}
          value={cap.money}
          onChange={(money) => onChange({ ...cap, money })}
        />
      )}
    </>
  );
}
