import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState } from 'react';
import type { Constraint, DebtRow } from '@/bindings';
import { Badge, Chip, ChipGroup, type Column, Select, Table } from '@/shared/components';
import { amount, type DebtGroup, GROUPS, toneOf } from '@/features/debts/rows';
import { terms } from '@/features/review/terms';
import { Swatch } from './BalanceChart';
import styles from './Debts.module.css';
import { t } from './words';

/** What each column sorts by. Rows arrive in the order of their status, the most pressing first. */
const ORDERS = {
  signed: (a: DebtRow, b: DebtRow) => a.chapter - b.chapter,
  constraint: (a: DebtRow, b: DebtRow) => a.contract.constraint_type.localeCompare(b.contract.constraint_type),
  balance: (a: DebtRow, b: DebtRow) => a.balance - b.balance,
  due: (a: DebtRow, b: DebtRow) => a.due_chapter - b.due_chapter,
  status: () => 0,
};
type Order = keyof typeof ORDERS;

interface Props {
  rows: DebtRow[];
  chosen: DebtRow | undefined;
  onChoose: (row: DebtRow) => void;
}

export function Contracts({ rows, ...choice }: Props) {
  const [group, setGroup] = useState<DebtGroup>('all');
  const [constraint, setConstraint] = useState<Constraint | 'any'>('any');
  const found = rows.filter(({ contract }) => constraint === 'any' || contract.constraint_type === constraint);
  const shown = found.filter(GROUPS[group]);
  return (
    <>
      <div className={styles.toolbar}>
        <ChipGroup label={t.filter}>
          {(Object.keys(GROUPS) as DebtGroup[]).map((each) => (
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
  const [sort, setSort] = useState<{ by: Order; down: boolean }>({ by: 'status', down: false });
  const sorted = rows.toSorted(ORDERS[sort.by]);
  if (sort.down) sorted.reverse();
  const Arrow = sort.down ? ArrowDown : ArrowUp;
  const direction = sort.down ? 'descending' : 'ascending';

  const sortable = (by: Order, cell: Column<DebtRow>['cell'], kind?: 'name' | 'number'): Column<DebtRow> => ({
    head: (
      <button type="button" onClick={() => setSort({ by, down: by === sort.by ? !sort.down : by === 'balance' })}>
        {t[by]}
        {by === sort.by && <Arrow size={12} />}
      </button>
    ),
    sorted: by === sort.by ? direction : undefined,
    cell,
    kind,
  });
  const constraint = ({ contract: { constraint_type } }: DebtRow) => (
    <>
      <Swatch constraint={constraint_type} />
      {terms.label('constraint', constraint_type)}
    </>
  );
  const columns: Column<DebtRow>[] = [
    sortable('signed', ({ chapter }) => t.chapter(chapter), 'name'),
    sortable('constraint', constraint),
    { head: t.plan, className: styles.plan, cell: ({ contract }) => contract.payback_plan },
    sortable('balance', ({ balance }) => (balance > 0 ? <b>{amount(balance)}</b> : '–'), 'number'),
    sortable('due', ({ due_chapter }) => t.chapter(due_chapter)),
    sortable('status', (row) => <Badge tone={toneOf(row)}>{t.say(row.status_label)}</Badge>),
  ];
  return (
    <Table
      className={styles.contracts}
      aria-label={t.contracts}
      rows={sorted}
      {...{ columns, chosen }}
      onOpen={onChoose}
    />
  );
}
