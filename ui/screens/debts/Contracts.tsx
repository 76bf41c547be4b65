import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState } from 'react';
import type { Constraint, DebtRow } from '@/bindings';
import { Badge, Button, Chip, ChipGroup, Select, Table } from '@/shared/components';
import { useWords } from '@/shared/words';
import { common } from '@/shared/words/common';
import { amount, type Group, GROUPS, idOf, toneOf } from '@/features/debts/rows';
import { useTerms } from '@/features/review/terms';
import { Swatch } from './BalanceChart';
import styles from './Debts.module.css';
import { words } from './words';

/** What each column sorts by. Rows arrive in the order of their status, the most pressing first. */
const ORDERS = {
  chapter: (a: DebtRow, b: DebtRow) => a.chapter - b.chapter,
  constraint: (a: DebtRow, b: DebtRow) => a.contract.constraint_type.localeCompare(b.contract.constraint_type),
  plan: null,
  balance: (a: DebtRow, b: DebtRow) => a.balance - b.balance,
  due: (a: DebtRow, b: DebtRow) => a.due_chapter - b.due_chapter,
  status: () => 0,
};
type Column = keyof typeof ORDERS;

const BATCH = 50;

interface Props {
  rows: DebtRow[];
  chosen: DebtRow | undefined;
  onChoose: (row: DebtRow) => void;
}

export function Contracts({ rows, ...choice }: Props) {
  const t = useWords(words);
  const terms = useTerms();
  const [group, setGroup] = useState<Group>('all');
  const [constraint, setConstraint] = useState<Constraint | 'any'>('any');
  const found = rows.filter(({ contract }) => constraint === 'any' || contract.constraint_type === constraint);
  const shown = found.filter(GROUPS[group]);
  return (
    <>
      <div className={styles.toolbar}>
        <ChipGroup label={t.filter}>
          {(Object.keys(GROUPS) as Group[]).map((each) => (
            <Chip key={each} selected={each === group} onClick={() => setGroup(each)}>
              {t[each]} <small>{found.filter(GROUPS[each]).length}</small>
            </Chip>
          ))}
        </ChipGroup>
        <Select<Constraint | 'any'>
          small
          label={t.allConstraints}
          value={constraint}
          options={[{ value: 'any', label: t.allConstraints }, ...terms.options('constraint')]}
          onChange={setConstraint}
        />
      </div>
      <div className={styles.scroller}>
        <ContractTable rows={shown} {...choice} />
        {shown.length === 0 && <p className={styles.none}>{t.noMatch}</p>}
      </div>
    </>
  );
}

function ContractTable({ rows, chosen, onChoose }: Props) {
  const t = useWords(words);
  const shared = useWords(common);
  const terms = useTerms();
  const [sort, setSort] = useState<{ by: Column; down: boolean }>({ by: 'status', down: false });
  const [drawn, setDrawn] = useState(BATCH);
  const sorted = rows.toSorted(ORDERS[sort.by] ?? ORDERS.status);
  if (sort.down) sorted.reverse();
  const [Arrow, direction] = sort.down ? [ArrowDown, 'descending' as const] : [ArrowUp, 'ascending' as const];
  const sortBy = (by: Column) => setSort({ by, down: by === sort.by ? !sort.down : by === 'balance' });
  return (
    <>
      <Table className={styles.contracts} aria-label={t.contracts}>
        <thead>
          <tr>
            {(Object.keys(ORDERS) as Column[]).map((by) => (
              <th
                key={by}
                aria-sort={by === sort.by ? direction : undefined}
                data-numeric={by === 'balance' || undefined}
              >
                {ORDERS[by] ? (
                  <button type="button" onClick={() => sortBy(by)}>
                    {t[by]}
                    {by === sort.by && <Arrow size={12} />}
                  </button>
                ) : (
                  t[by]
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted.slice(0, drawn).map((row) => (
            <tr key={idOf(row)} aria-selected={row === chosen} onClick={() => onChoose(row)}>
              <td>
                <button type="button">{shared.chapter(row.chapter)}</button>
              </td>
              <td>
                <Swatch constraint={row.contract.constraint_type} />
                {terms.label('constraint', row.contract.constraint_type)}
              </td>
              <td className={styles.plan}>{row.contract.payback_plan}</td>
              <td data-numeric>{row.balance > 0 ? <b>{amount(row.balance)}</b> : '–'}</td>
              <td>{shared.chapter(row.due_chapter)}</td>
              <td>
                <Badge tone={toneOf(row)}>{t.say(row.status_label)}</Badge>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {sorted.length > drawn && (
        <Button variant="ghost" className={styles.more} onClick={() => setDrawn(drawn + 4 * BATCH)}>
          {t.showMore(sorted.length - drawn)}
        </Button>
      )}
    </>
  );
}
