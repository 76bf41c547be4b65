import { ArrowRight, CalendarClock, Check, Eraser } from 'lucide-react';
import { useState } from 'react';
import type { DebtRow } from '@/bindings';
import { Badge, Button, Notice } from '@/shared/components';
import { AmendDialog, type AmendmentKind } from '@/features/debts/AmendDialog';
import { amount, keyOf, toneOf } from '@/features/debts/rows';
import { terms } from '@/features/review/terms';
import styles from './ContractPane.module.css';
import { Statement } from './Statement';
import { useOpenChapter } from './useOpenChapter';
import { t } from './words';

const AMENDMENTS = [
  ['settle', Check],
  ['extend', CalendarClock],
  ['write_off', Eraser],
] as const;

export function ContractPane({ row, nextChapter }: { row: DebtRow; nextChapter: number }) {
  const chapters = useOpenChapter();
  const [amending, setAmending] = useState<AmendmentKind | null>(null);
  const { contract, remedy } = row;
  return (
    <aside className={styles.pane} aria-label={t.contract}>
      <header className="bar">
        <h2>
          <button type="button" className={styles.link} onClick={() => chapters.open(row.chapter)}>
            {t.chapter(row.chapter)}
          </button>
          {` · ${terms.label('constraint', contract.constraint_type)}`}
        </h2>
        <Badge tone={toneOf(row)}>{t.say(row.status_label)}</Badge>
      </header>
      <div className={styles.body}>
        <p className={styles.standing}>
          {remedy && <b>{amount(row.balance)}</b>}
          {t.terms(amount(contract.principal), row.due_chapter)}
        </p>
        {remedy && (
          <div className={styles.remedy}>
            <div>
              <h3>{t.remedy(nextChapter)}</h3>
              <p>{t.say(remedy)}</p>
            </div>
            {chapters.exists(nextChapter) && (
              <Button variant="primary" size="small" onClick={() => chapters.open(nextChapter)}>
                {t.toChapter}
                <ArrowRight size={14} />
              </Button>
            )}
          </div>
        )}
        {row.at_cap && <Notice tone="warn" title={t.atCap} />}
        {row.status === null && <Notice title={t.notInForce} />}
        <dl className={styles.terms}>
          <dt>{t.finding}</dt>
          <dd>{t.say(contract.finding)}</dd>
          <dt>{t.reason}</dt>
          <dd>
            <p>{contract.rationale_text}</p>
            <Badge>{t.say(row.rationale_label)}</Badge>
          </dd>
          <dt>{t.shortPlan}</dt>
          <dd>
            <p>{contract.payback_plan}</p>
          </dd>
        </dl>
        {row.status !== null && <Statement debt={keyOf(row)} />}
      </div>
      {remedy && (
        <footer className="bar">
          {AMENDMENTS.map(([kind, icon]) => (
            <Button key={kind} icon={icon} onClick={() => setAmending(kind)}>
              {t[kind]}
            </Button>
          ))}
        </footer>
      )}
      {amending && (
        <AmendDialog kind={amending} debt={keyOf(row)} extension={row.extension} onClose={() => setAmending(null)} />
      )}
    </aside>
  );
}
