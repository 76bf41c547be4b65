import { useRef, useState } from 'react';
import type { Prep } from '../../bindings';
import { Button, Card, onEnter } from '../../components';
import { useNavigation } from '../../frame/navigation';
import { commands, useAction } from '../../shell';
import { useWords } from '../../words';
import { Actions, Faint, Fold, Prose, Section } from '../parts';
import styles from './Prep.module.css';
import { withoutMarkup } from './Reference';
import { words } from './words';

const LINES = ['event', 'conflict', 'hook'] as const;

export function PlanSection({ prep: { chapter, plan, retention } }: { prep: Prep }) {
  const t = useWords(words);
  const { go } = useNavigation();
  const own = plan !== null && !plan.from_outline && retention.percent !== null;
  const edit = own && (
    <button type="button" className={styles.link} onClick={() => go('outline')}>
      {t.editPlan}
    </button>
  );
  return (
    <Section title={t.plan} aside={edit}>
      {plan?.from_outline && <Faint>{t.fromOutline}</Faint>}
      {plan?.text && <Prose>{withoutMarkup(plan.text)}</Prose>}
      {plan?.instruction && (
        <Fold title={t.instruction}>
          <Prose>{plan.instruction}</Prose>
        </Fold>
      )}
      {!own && <ThreeLines chapter={chapter} />}
      {retention.percent === null && retention.advice && <Faint>{t.say(retention.advice)}</Faint>}
    </Section>
  );
}

function ThreeLines({ chapter }: { chapter: number }) {
  const t = useWords(words);
  const [lines, setLines] = useState({ event: '', conflict: '', hook: '' });
  const inputs = useRef<(HTMLInputElement | null)[]>([]);
  const filled = LINES.filter((line) => lines[line].trim());
  const save = useAction(async () => {
    const stored = await commands.plan([chapter, chapter]);
    // The book's files are Chinese whatever the language of the window.
    const text = filled.map((line) => `- ${words[line][0]}：${lines[line].trim()}`).join('\n');
    return commands.savePlan({ ...stored, text }, stored);
  });
  const submit = () => {
    if (filled.length > 0) save.run();
  };
  const advance = (index: number) => {
    const next = inputs.current[index + 1];
    if (next) next.focus();
    else submit();
  };
  return (
    <>
      <Card
        className={styles.lines}
        // A click on a line's caption must not count as leaving the box.
        onMouseDown={(event) => {
          if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
        }}
        onBlur={({ currentTarget, relatedTarget }) => {
          if (document.hasFocus() && !currentTarget.contains(relatedTarget)) submit();
        }}
      >
        {LINES.map((line, index) => (
          <label key={line}>
            <span>{t[line]}</span>
            <input
              aria-label={t[line]}
              placeholder={t[`${line}Hint`]}
              value={lines[line]}
              onChange={({ target }) => setLines({ ...lines, [line]: target.value })}
              ref={(input) => void (inputs.current[index] = input)}
              onKeyDown={(event) => onEnter(() => advance(index))(event)}
            />
          </label>
        ))}
      </Card>
      {filled.length > 0 && (
        <Actions>
          <Button size="small" busy={save.busy} onClick={submit}>
            {t.savePlan}
          </Button>
        </Actions>
      )}
    </>
  );
}
