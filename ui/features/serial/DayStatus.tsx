import { CalendarDays, Send } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ChapterRow, Stock } from '@/bindings';
import { Dialog, FaultNotice, Meter } from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { useCommand } from '@/shared/shell';
import { grouped, type Spoken, useWords } from '@/shared/words';
import { Calendar } from './Calendar';
import { PublishDialog } from './PublishDialog';
import styles from './Serial.module.css';
import { words } from './words';

const MINUTE_MS = 60_000;

function lasts(t: Spoken<typeof words>, { days, chapters }: Stock) {
  if (days > 0) return t.days(days);
  return chapters > 0 ? t.underADay : t.noStock;
}

/** The status bar's part of the serial's day. Stock means nothing until readers have a chapter. */
export function DayStatus({ row, serializing }: { row: ChapterRow | undefined; serializing: boolean }) {
  const t = useWords(words);
  const { data: day, error, refetch } = useCommand('writingDay', []);
  const stock = useCommand('stock', []).data;
  const [open, setOpen] = useState<'calendar' | 'publish' | null>(null);
  const close = () => setOpen(null);
  const hasText = row !== undefined && row.length > 0;
  useOffer(
    { id: 'calendar', words: words.calendar, icon: CalendarDays, menu: 'view', run: () => setOpen('calendar') },
    {
      id: 'publish',
      words: words.publishAction,
      icon: Send,
      menu: 'chapter',
      when: hasText,
      run: () => setOpen('publish'),
    },
  );
  // Midnight changes no file.
  useEffect(() => {
    const timer = setInterval(() => void refetch(), MINUTE_MS);
    return () => clearInterval(timer);
  }, [refetch]);

  const [typed, goal] = [day?.tally.typed ?? 0, day?.goal ?? 0];
  return (
    <>
      <button type="button" className={styles.item} onClick={() => setOpen('calendar')}>
        {t.today} <b>{day ? grouped(typed) : '–'}</b>
        {day && (
          <>
            {` / ${grouped(goal)}`}
            <Meter
              label={t.goal}
              value={typed}
              max={goal}
              tone={typed < goal ? 'accent' : 'good'}
              className={styles.meter}
            />
          </>
        )}
      </button>
      {serializing && stock && (
        <button type="button" className={styles.item} data-low={stock.days === 0} onClick={() => setOpen('calendar')}>
          {t.stock} <b>{lasts(t, stock)}</b>
        </button>
      )}
      {hasText && (
        <button type="button" className={styles.item} onClick={() => setOpen('publish')}>
          <Send size={12} />
          {t.publish}
        </button>
      )}
      {open === 'publish' && row && <PublishDialog row={row} onClose={close} />}
      {open === 'calendar' && (
        <Dialog title={t.calendar} description={t.calendarText} size="medium" onClose={close}>
          <FaultNotice error={error} />
          {day && stock && (
            <dl className={styles.figures}>
              <Figure
                name={t.typedToday}
                value={t.length(typed)}
                note={typed < goal ? t.toGo(goal - typed) : t.goalMet}
              />
              <Figure name={t.streak} value={t.days(day.streak)} note={t.streakText(typed > 0)} />
              <Figure name={t.stock} value={lasts(t, stock)} note={t.stockText(stock.chapters, stock.length)} />
            </dl>
          )}
          <Calendar />
        </Dialog>
      )}
    </>
  );
}

function Figure({ name, value, note }: Record<'name' | 'value' | 'note', string>) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <strong>{value}</strong>
        {note}
      </dd>
    </div>
  );
}
