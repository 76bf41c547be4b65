import type { Money, Spent } from '@/bindings';
import { grouped, useWords } from '@/shared/words';
import styles from './Models.module.css';
import { words } from './words';

export const NONE = '–';

const SUM = new Intl.NumberFormat('en', {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 2,
  roundingPriority: 'morePrecision',
});

/** Small sums keep two digits, so that a call never seems free. Currencies are never added together. */
export const money = (costs: Money[]) =>
  costs.map(({ amount, currency }) => `${SUM.format(amount)} ${currency}`).join(' + ') || NONE;

export function Figures({ figures }: { figures: [label: string, value: string][] }) {
  return (
    <dl className={styles.figures}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function SpentFigures({ spent }: { spent: Spent }) {
  const t = useWords(words);
  const counts = (['calls', 'input', 'cached', 'output'] as const).map((kind): [string, string] => [
    t[kind],
    grouped(spent[kind]),
  ]);
  return (
    <>
      <Figures figures={[...counts, [t.cost, money(spent.costs)]]} />
      {spent.unknown > 0 && <p className={styles.hint}>{t.unknown(spent.unknown)}</p>}
    </>
  );
}
