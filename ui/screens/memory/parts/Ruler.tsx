import { Slider } from '@base-ui/react';
import { ChevronLeft, ChevronRight, ChevronsRight } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { ChapterRange, EntityPage } from '@/bindings';
import { IconButton, NumberField } from '@/shared/components';
import { memoized } from '@/shared/words';
import { showChapter } from '@/features/memory/focus';
import { ChapterLink, Strip } from '@/features/memory/parts';
import { t } from '@/features/memory/words';
import styles from './Ruler.module.css';

const MemoStrip = memoized(Strip);

const NOWHERE: ChapterRange[] = [];

/** A band where the entity appears, and a tick where it changes. */
export function EntityRuler({ page, written, at }: { page: EntityPage; written: ChapterRange; at: number }) {
  const { history, stretches, chapters, entity } = page;
  const [debut, latest] = [stretches[0]?.[0], stretches.at(-1)?.[1]];
  const changed = useMemo(() => history.flatMap(({ chapter }) => chapter ?? []), [history]);
  return (
    <Ruler {...{ written, at, stretches, changed }}>
      {debut !== undefined && latest !== undefined ? (
        <p className="hint">
          <span>{t.appearsIn(chapters)}</span>
          <span>
            {t.first} <ChapterLink chapter={debut} quote={entity.name} />
          </span>
          <span>
            {t.last} <ChapterLink chapter={latest} quote={entity.name} />
          </span>
        </p>
      ) : (
        entity.name && <p className="hint">{t.neverSeen}</p>
      )}
    </Ruler>
  );
}

interface Props {
  written: ChapterRange;
  at: number;
  stretches?: ChapterRange[];
  /** The chapters in which something changes. */
  changed: number[];
  children?: ReactNode;
}

/** The book's chapters, and the one that is shown. */
export function Ruler({ written, at, stretches = NOWHERE, changed, children }: Props) {
  const [first, last] = written;
  const changes = useMemo(() => [...new Set(changed)].sort((a, b) => a - b), [changed]);
  // `Strip` draws from `first` to `last + 1`, so this range is a line in the middle of the chapter.
  const ticks = useMemo(() => changes.map((chapter): ChapterRange => [chapter + 0.5, chapter - 0.5]), [changes]);
  const earlier = changes.findLast((chapter) => chapter < at && chapter >= first);
  const later = changes.find((chapter) => chapter > at && chapter <= last);
  const show = (chapter: number | null) => showChapter(chapter === last ? null : chapter);
  const step = (icon: typeof ChevronLeft, label: string, chapter: number | undefined) => (
    <IconButton
      size="small"
      {...{ icon, label }}
      disabled={chapter === undefined}
      onClick={() => show(chapter ?? at)}
    />
  );

  return (
    <div className={styles.ruler}>
      <header className="row">
        <span className={styles.chapter}>
          {t.endOf}
          <NumberField bare label={t.atChapter} value={at} onChange={show} />
          {t.endOfAfter}
        </span>
        {step(ChevronLeft, t.earlierChange, earlier)}
        {step(ChevronRight, t.laterChange, later)}
        {step(ChevronsRight, t.toLatest, at < last ? last : undefined)}
        {children}
      </header>
      <div className={styles.band}>
        <MemoStrip written={written} runs={stretches} className={styles.seen} />
        <MemoStrip written={written} runs={ticks} className={styles.ticks} />
        {first < last && (
          // The thumb stands in the middle of its chapter, so the track is half a chapter short at each end.
          <Slider.Root
            value={at}
            min={first}
            max={last}
            onValueChange={show}
            className={styles.slider}
            style={{ insetInline: `${50 / (last + 1 - first)}%` }}
          >
            <Slider.Control className={styles.control}>
              <Slider.Track className={styles.track}>
                <Slider.Thumb aria-label={t.dragChapter} className={styles.thumb} />
              </Slider.Track>
            </Slider.Control>
          </Slider.Root>
        )}
        <span className={styles.future} style={{ width: `${(100 * (last - at)) / (last + 1 - first)}%` }} />
      </div>
    </div>
  );
}
