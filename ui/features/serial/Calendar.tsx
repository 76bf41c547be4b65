import { Check, ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { Stock, Tally } from '@/bindings';
import { Dialog, FaultNotice, type Figure, Figures, IconButton, showDialog } from '@/shared/components';
import { type Answer, useCommand } from '@/shared/shell';
import { grouped } from '@/shared/words';
import styles from './Serial.module.css';
import { t } from './words';

const MEANS = ['typed', 'pasted', 'imported', 'generated'] as const;

export function lasts({ days, chapters }: Stock) {
  if (days > 0) return t.days(days);
  return chapters > 0 ? t.underADay : t.noStock;
}

const figuresOf = ({ tally: { typed }, goal, streak }: Answer<'writingDay'>, stock: Stock): Figure[] => [
  { label: t.typedToday, value: t.length(typed), detail: typed < goal ? t.toGo(goal - typed) : t.goalMet },
  { label: t.streak, value: t.days(streak), detail: t.streakText(typed > 0) },
  { label: t.stock, value: lasts(stock), detail: t.stockText(stock.chapters, stock.length) },
];

export const showCalendar = () => showDialog(CalendarDialog, {});

function CalendarDialog({ onClose }: { onClose: () => void }) {
  const { data: day, error } = useCommand('writingDay', []);
  const stock = useCommand('stock', []).data;
  return (
    <Dialog title={t.calendar} description={t.calendarText} size="medium" onClose={onClose}>
      <FaultNotice error={error} />
      {day && stock && <Figures figures={figuresOf(day, stock)} className={styles.figures} />}
      <Calendar />
    </Dialog>
  );
}

function Calendar() {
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
      <header className="row">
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
            className="column"
            style={day === 1 ? { gridColumnStart: month.weekday + 1 } : undefined}
            aria-label={`${t.date(month.month, day)} ${spell(tally)} ${goal_met ? t.goalMet : ''}`}
            aria-current={is_today && 'date'}
            aria-pressed={day === shown?.day}
            data-level={goal_met ? 'met' : tally.typed > 0 ? 'some' : 'none'}
            onClick={() => setChosen(day)}
          >
            <small className="spread">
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
