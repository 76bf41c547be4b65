import type { Prep } from '@/bindings';
import { Meter } from '@/shared/components';
import { grouped } from '@/shared/words';
import { Faint, Section } from '../parts/parts';
import styles from './Prep.module.css';
import { t } from './words';

export function Budget({ prep: { tokens, budget, over_budget, shares, left_out } }: { prep: Prep }) {
  return (
    <Section title={t.size} aside={t.tokens(tokens, budget)}>
      <ul className={styles.shares}>
        {shares.map(({ section, label, used, share }) => (
          <li key={section}>
            <span>{t.say(label)}</span>
            <Meter label={t.say(label)} value={used} max={share || 1} tone={used > share ? 'warn' : 'neutral'} />
            <span>
              {grouped(used)} / {grouped(share)}
            </span>
          </li>
        ))}
      </ul>
      {over_budget && <Faint>{t.overBudget}</Faint>}
      {left_out.map(({ message }) => (
        <Faint key={message.zh}>{t.say(message)}</Faint>
      ))}
    </Section>
  );
}
