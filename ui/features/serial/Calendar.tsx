import { Check, ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { Tally } from '@/bindings';
import { IconButton } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { grouped, useWords } from '@/shared/words';
import styles from './Serial.module.css';
import { words } from './words';

const MEANS = ['typed', 'pasted', 'imported', 'generated'] as const;

export function Calendar() {
  const t = useWords(words);
  const [back, setBack] = useState(0);
  const [chosen, setChosen] = useState<number | null>(null);
  const month = useCommand('writingMonth', [back], { keepPrevious: true }).data;
  if (!month) return null;
  const shown = month.days.find(({ day, is_today }) => (chosen === null ? is_today : day === chosen));
  const spell = (tally: Tally) => MEANS.map((means) => `${t[means]} ${grouped(tally[means])}`).join(' · ');

  function turn(months: number) {
    setBack(back + months);
    setChosen(null);
  }

  return (
    <section className={styles.calendar}>
      <header>
        <h3>{t.month(month.year, month.month)}</h3>
        <span>{t.monthSum(month.typed, month.goals_met)}</span>
        <IconButton
          icon={ChevronLeft}
          size="small"
          label={t.earlier}
          disabled={!month.has_earlier}
          onClick={() => turn(1)}
        />
        <IconButton icon={ChevronRight} size="small" label={t.later} disabled={back === 0} onClick={() => turn(-1)} />
      </header>
      <div className={styles.days}>
        {t.weekdays.split(' ').map((weekday) => (
          <span key={weekday}>{weekday}</span>
        ))}
        {month.days.map(({ day, tally, goal_met, is_today }) => (
          <button
            key={day}
            type="button"
            style={day === 1 ? { gridColumnStart: month.weekday + 1 } : undefined}
            aria-label={`${t.date(month.month, day)} ${spell(tally)} ${goal_met ? t.goalMet : ''}`}
            aria-current={is_today && 'date'}
            aria-pressed={day === shown?.day}
            data-level={goal_met ? 'met' : tally.typed > 0 ? 'some' : 'none'}
            onClick={() => setChosen(day)}
          >
            <small>
              {day}
              {goal_met && <Check size={11} />}
            </small>
            {tally.typed > 0 && grouped(tally.typed)}
          </button>
        ))}
      </div>
      <p role="status">
        {shown && (
          <>
            <b>{t.date(month.month, shown.day)}</b> {spell(shown.tally)}
          </>
        )}
      </p>
    </section>
  );
}
