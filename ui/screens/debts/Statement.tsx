import type { DebtKey, StatementEntry } from '@/bindings';
import { FaultNotice, SectionTitle } from '@/shared/components';
import { commands, useCommand, useUndoable } from '@/shared/shell';
import { capitalized } from '@/shared/words';
import { amount } from '@/features/debts/rows';
import styles from './ContractPane.module.css';
import { useOpenChapter } from './useOpenChapter';
import { t } from './words';

/** The step between two balances as they are shown, so that the column adds up although each is rounded. */
function Move({ from, to }: { from: number; to: number }) {
  const step = Number(amount(to)) - Number(amount(from));
  return (
    <span data-tone={step < 0 ? 'good' : undefined}>
      {step !== 0 && `${step < 0 ? '−' : '+'}${amount(Math.abs(step))}`}
    </span>
  );
}

export function Statement({ debt }: { debt: DebtKey }) {
  const { open } = useOpenChapter();
  const { data: entries = [], error } = useCommand('debtStatement', [debt]);
  const revoke = useUndoable(({ line }: StatementEntry) => commands.revokeAmendment(debt, line), {
    undoable: (_, { label }) => t.revoked(t.say(label)),
  });
  return (
    <section aria-label={t.statement}>
      <SectionTitle aside={t.balance}>{t.statement}</SectionTitle>
      <FaultNotice error={error} />
      <ol className={styles.statement}>
        {entries.map(({ line, label }, place) => (
          <li key={place} data-event={line.event}>
            <button type="button" className={styles.line} onClick={() => open(line.chapter)}>
              <span>{t.chapter(line.chapter)}</span>
              <span>{capitalized(t.say(label))}</span>
              <Move from={entries[place - 1]?.line.balance ?? 0} to={line.balance} />
              <span>{amount(line.balance)}</span>
            </button>
            {line.action && (
              <div className={styles.note}>
                <p>{line.note}</p>
                <button
                  type="button"
                  className={styles.link}
                  disabled={revoke.busy}
                  onClick={() => revoke.run({ line, label })}
                >
                  {t.revoke}
                </button>
              </div>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
