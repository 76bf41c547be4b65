import { useState } from 'react';
import type { DebtDue, Review } from '@/bindings';
import { Actions, Badge, Button } from '@/shared/components';
import { AmendDialog } from '@/features/debts/AmendDialog';
import { amount } from '@/features/debts/rows';
import { terms } from '@/features/review/terms';
import { Faint, Row, Rows, RowSection, Section } from './parts';
import { t } from './words';

type Owed = Pick<DebtDue, 'source_chapter' | 'constraint_type'>;

const keyOf = ({ source_chapter, constraint_type }: Owed) => `${source_chapter} ${constraint_type}`;

const nameOf = ({ source_chapter, constraint_type }: Owed) =>
  t.debt(source_chapter, terms.label('constraint', constraint_type));

function Due({ debt, inPrep }: { debt: DebtDue; inPrep?: boolean }) {
  const [writingOff, setWritingOff] = useState(false);
  const overdue = debt.status === 'overdue';
  const standing = (
    <Badge tone={overdue ? 'accent' : 'warn'}>
      {amount(debt.balance)} · {overdue ? t.debtOverdue : t.dueBy(debt.due_chapter)}
    </Badge>
  );
  return (
    <Row title={nameOf(debt)} aside={standing}>
      <p>{t.thisChapter(t.say(debt.remedy))}</p>
      {inPrep && <Faint>{t.yourPlan(debt.contract.payback_plan)}</Faint>}
      {inPrep && debt.at_cap && (
        <Actions>
          <Faint>{t.atCap}</Faint>
          <Button size="small" onClick={() => setWritingOff(true)}>
            {t.writeOff}
          </Button>
        </Actions>
      )}
      {writingOff && (
        <AmendDialog
          kind="write_off"
          debt={{ chapter: debt.source_chapter, constraint: debt.constraint_type }}
          onClose={() => setWritingOff(false)}
        />
      )}
    </Row>
  );
}

export function DebtsDue({ debts }: { debts: DebtDue[] }) {
  return (
    <RowSection title={t.debts}>
      {debts.map((debt) => (
        <Due key={keyOf(debt)} debt={debt} inPrep />
      ))}
    </RowSection>
  );
}

/** What finalizing repays and, while the chapter can still do something about it, what it does not. */
export function Repayments({ review: { repayments, debts_unpaid, up_to_date, outdated } }: { review: Review }) {
  const unpaid = up_to_date ? [] : debts_unpaid;
  if (outdated || repayments.length + unpaid.length === 0) return null;
  return (
    <Section title={t.debts} aside={repayments.length === 0 && t.repaysNothing}>
      <Rows>
        {repayments.map((made) => (
          <Row
            key={keyOf(made)}
            title={nameOf(made)}
            aside={<Badge tone="good">{made.left === 0 ? t.inFull : t.leaves(amount(made.left))}</Badge>}
          >
            <Faint>{(up_to_date ? t.repaid : t.willRepay)(amount(made.amount))}</Faint>
          </Row>
        ))}
        {unpaid.map((debt) => (
          <Due key={keyOf(debt)} debt={debt} />
        ))}
      </Rows>
    </Section>
  );
}
