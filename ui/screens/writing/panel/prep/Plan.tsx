import { useRef, useState } from 'react';
import type { Prep } from '@/bindings';
import { go } from '@/shared/book/navigation';
import { Card, onEnter } from '@/shared/components';
import { usePlan } from '@/features/bible/usePlan';
import { Faint, Fold, Prose, Section } from '../parts/parts';
import styles from './Prep.module.css';
import { withoutMarkup } from './Reference';
import { t } from './words';

const LINES = ['event', 'conflict', 'hook'] as const;
const FIRST_LINES = 4;
const MOST_LINES = 7;

export function PlanSection({ prep: { chapter, plan, retention } }: { prep: Prep }) {
  // The first words typed in the three lines make a plan, which must not take their place while the author types.
  const [typing, setTyping] = useState(false);
  const own = !typing && plan !== null && !plan.from_outline && retention.percent !== null;
  const edit = own && (
    <button type="button" className={styles.link} onClick={() => go('outline')}>
      {t.editPlan}
    </button>
  );
  return (
    <Section title={t.plan} aside={edit}>
      {plan?.from_outline && <Faint>{t.fromOutline}</Faint>}
      {plan?.text && (!typing || plan.from_outline) && <PlanText text={withoutMarkup(plan.text)} />}
      {plan?.instruction && (
        <Fold title={t.instruction}>
          <Prose>{plan.instruction}</Prose>
        </Fold>
      )}
      {!own && <ThreeLines chapter={chapter} onType={() => setTyping(true)} />}
      {retention.percent === null && retention.advice && <Faint>{t.say(retention.advice)}</Faint>}
    </Section>
  );
}

/** A long plan would push all that the book remembers out of sight. */
function PlanText({ text }: { text: string }) {
  const lines = text.split(/\n+/);
  if (lines.length <= MOST_LINES) return <Prose>{text}</Prose>;
  return (
    <>
      <Prose>{lines.slice(0, FIRST_LINES).join('\n')}</Prose>
      <Fold title={t.moreLines(lines.length - FIRST_LINES)}>
        <Prose>{lines.slice(FIRST_LINES).join('\n')}</Prose>
      </Fold>
    </>
  );
}

function ThreeLines({ chapter, onType }: { chapter: number; onType: () => void }) {
  const [lines, setLines] = useState({ event: '', conflict: '', hook: '' });
  const inputs = useRef<(HTMLInputElement | null)[]>([]);
  const { value, change, composition, notices } = usePlan([chapter, chapter]);

  function write(typed: typeof lines) {
    const filled = LINES.filter((line) => typed[line].trim());
    // The book's files are Chinese whatever the language of the window.
    change({ text: filled.map((line) => `- ${t.pairs[line][0]}：${typed[line].trim()}`).join('\n') });
    setLines(typed);
    onType();
  }
  return (
    <>
      <Card className={styles.lines} {...composition}>
        {LINES.map((line, index) => (
          <label className="row" key={line}>
            <span className="hint">{t[line]}</span>
            <input
              aria-label={t[line]}
              placeholder={t[`${line}Hint`]}
              value={lines[line]}
              readOnly={!value}
              onChange={({ target }) => write({ ...lines, [line]: target.value })}
              ref={(input) => void (inputs.current[index] = input)}
              onKeyDown={(event) => onEnter(() => inputs.current[index + 1]?.focus())(event)}
            />
          </label>
        ))}
      </Card>
      {notices}
    </>
  );
}
