import type { ChapterRange, FieldState, KnownFact, RecalledSubject } from '@/bindings';
import { openQuote } from '@/shared/book/navigation';
import { FactLine, keyOfFact } from '@/features/memory/Fact';
import { showMovingIn } from '@/features/memory/focus';
import { fieldLabel } from '@/features/memory/words';
import { Faint, Section } from '../parts/parts';
import styles from './Prep.module.css';
import { t } from './words';

/** The story's time, open promises, secrets and whatever else bears on the plan. */
export const Facts = ({ facts }: { facts: KnownFact[] }) =>
  facts.length > 0 && (
    <Section title={t.facts}>
      <div className={styles.known}>
        {facts.map((fact) => (
          <FactLine key={keyOfFact(fact)} fact={fact} />
        ))}
      </div>
    </Section>
  );

/** What is on record about one person or thing. */
export const Known = ({ subject: { values, facts } }: { subject: RecalledSubject }) => (
  <div className={styles.known}>
    {values.map((value) => (
      <Value key={value.field} {...value} />
    ))}
    {facts.map((fact) => (
      <FactLine key={keyOfFact(fact)} fact={fact} omit={['subject', 'aspect']} />
    ))}
  </div>
);

function Value({ field, value, chapter, quote }: FieldState) {
  return (
    <button
      type="button"
      className={styles.value}
      title={value}
      disabled={chapter === null}
      onClick={() => chapter !== null && openQuote(chapter, quote)}
    >
      <small>{fieldLabel(field)}</small>
      <span className="ellipsis">{value}</span>
      {chapter !== null && <small>{t.chapter(chapter)}</small>}
    </button>
  );
}

export const stretchName = ([first, last]: ChapterRange) => (first === last ? t.chapter(first) : t.range(first, last));

export function Unread({ stretches }: { stretches: ChapterRange[] }) {
  const [only, ...others] = stretches;
  if (!only) return null;
  const count = stretches.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  return (
    <Faint>
      {others.length === 0 ? t.unread(stretchName(only)) : t.unreadCount(count)}{' '}
      <button type="button" className={styles.link} onClick={() => showMovingIn()}>
        {t.moveIn}
      </button>
    </Faint>
  );
}
