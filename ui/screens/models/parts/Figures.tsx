import type { Money, Spent } from '@/bindings';
import { Figures } from '@/shared/components';
import { grouped } from '@/shared/words';
import styles from './Models.module.css';
import { t } from './words';

export const NONE = '–';

const SUM = new Intl.NumberFormat('en', {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 2,
  roundingPriority: 'morePrecision',
});

/** Small sums keep two digits, so that a call never seems free. Currencies are never added together. */
export const money = (costs: Money[]) =>
  costs.map(({ amount, currency }) => `${SUM.format(amount)} ${currency}`).join(' + ') || NONE;

export function SpentFigures({ spent }: { spent: Spent }) {
  const counts = (['calls', 'input', 'cached', 'output'] as const).map((kind) => ({
    label: t[kind],
    value: grouped(spent[kind]),
  }));
  const cost = spent.estimated_costs.length > 0 ? ` · ${money(spent.estimated_costs)}` : '';
  const likely = `${grouped(spent.estimated_tokens)} token${cost}`;
  return (
    <>
      <Figures figures={[...counts, { label: t.cost, value: money(spent.costs) }]} className={styles.figures} />
      {spent.unknown > 0 && (
        <p className={styles.hint}>
          {spent.estimated_tokens > 0 ? t.estimated(spent.unknown, likely) : t.unknown(spent.unknown)}
        </p>
      )}
    </>
  );
}
