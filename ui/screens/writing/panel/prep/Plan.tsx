import { useRef, useState } from 'react';
import type { Plan, Prep } from '@/bindings';
import { useNavigation } from '@/shared/book/navigation';
import { Card, onEnter } from '@/shared/components';
import { commands } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { useForm } from '@/editor/forms/useForm';
import { planName } from '@/features/bible/planName';
import { Faint, Fold, Prose, Section } from '../parts/parts';
import styles from './Prep.module.css';
import { withoutMarkup } from './Reference';
import { words } from './words';

const LINES = ['event', 'conflict', 'hook'] as const;

export function PlanSection({ prep: { chapter, plan, retention } }: { prep: Prep }) {
  const t = useWords(words);
  const { go } = useNavigation();
  // The lines stay under the author's hands once their first words have become the plan.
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
      {plan?.text && (!typing || plan.from_outline) && <Prose>{withoutMarkup(plan.text)}</Prose>}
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

function ThreeLines({ chapter, onType }: { chapter: number; onType: () => void }) {
  const t = useWords(words);
  const [lines, setLines] = useState({ event: '', conflict: '', hook: '' });
  const inputs = useRef<(HTMLInputElement | null)[]>([]);
  const { value, change, composition, notices } = useForm<Plan>(`plan:${chapter}-${chapter}`, {
    name: planName,
    load: () => commands.plan([chapter, chapter]),
    save: commands.typePlan,
  });
  function write(typed: typeof lines) {
    const filled = LINES.filter((line) => typed[line].trim());
    // The book's files are Chinese whatever the language of the window.
    change({ text: filled.map((line) => `- ${words[line][0]}：${typed[line].trim()}`).join('\n') });
    setLines(typed);
    onType();
  }
  return (
    <>
      <Card className={styles.lines} {...composition}>
        {LINES.map((line, index) => (
          <label key={line}>
            <span>{t[line]}</span>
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
