import { CalendarDays, Send } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ChapterRow } from '@/bindings';
import { Meter } from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { useCommand } from '@/shared/shell';
import { grouped } from '@/shared/words';
import { lasts, showCalendar } from './Calendar';
import { PublishDialog } from './PublishDialog';
import styles from './Serial.module.css';
import { t } from './words';

const MINUTE_MS = 60_000;

/** The status bar's part of the serial's day. Stock means nothing until readers have a chapter. */
export function DayStatus({ row, serializing }: { row: ChapterRow | undefined; serializing: boolean }) {
  const { data: day, refetch } = useCommand('writingDay', []);
  const stock = useCommand('stock', []).data;
  const [publishing, setPublishing] = useState(false);
  const publish = () => setPublishing(true);
  const hasText = row !== undefined && row.length > 0;
  useOffer(
    { id: 'calendar', words: t.pairs.calendar, icon: CalendarDays, menu: 'view', run: showCalendar },
    {
      id: 'publish',
      words: t.pairs.publishAction,
      icon: Send,
      menu: 'chapter',
      when: hasText,
      run: publish,
    },
  );
  // Midnight changes no file.
  useEffect(() => {
    const timer = setInterval(() => void refetch(), MINUTE_MS);
    return () => clearInterval(timer);
  }, [refetch]);

  const typed = day?.tally.typed ?? 0;
  return (
    <>
      <button type="button" className={styles.item} onClick={showCalendar}>
        {t.today} <b>{day ? grouped(typed) : '–'}</b>
        {day && (
          <>
            {` / ${grouped(day.goal)}`}
            <Meter label={t.goal} value={typed} max={day.goal} tone={typed < day.goal ? 'accent' : 'good'} />
          </>
        )}
      </button>
      {serializing && stock && (
        <button type="button" className={styles.item} data-low={stock.days === 0} onClick={showCalendar}>
          {t.stock} <b>{lasts(stock)}</b>
        </button>
      )}
      {hasText && (
        <button type="button" className={styles.item} onClick={publish}>
          <Send size={12} />
          {t.publish}
        </button>
      )}
      {publishing && row && <PublishDialog row={row} onClose={() => setPublishing(false)} />}
    </>
  );
}
