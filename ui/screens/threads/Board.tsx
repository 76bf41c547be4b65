import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { ThreadLine } from '@/bindings';
import { Checkbox, useVisibleRows } from '@/shared/components';
import { INSET, Lanes } from './Lanes';
import { type ChaptersInView, extentOf, placed } from './marks';
import { PresentLine, Ruler, TimelineFoot } from './Ruler';
import { ThreadRows } from './ThreadRows';
import styles from './Threads.module.css';
import { t } from './words';

/** Rows come and go in runs, each with its own chart, so that scrolling moves both together and redraws neither. */
const RUN = 12;
const ROW_HEIGHT = 54;
const WITH_NEWS = 72;

interface Props {
  lines: ThreadLine[];
  /** Whether rows leave a line for what is known now. */
  withNews: boolean;
  present: number;
  selected: ReadonlySet<string>;
  onSelect: (ids: string[], selected: boolean) => void;
}

/** The table, with each thread's timeline level with its row. */
export function Board({ lines, withNews, present, selected, onSelect }: Props) {
  const rowHeight = withNews ? WITH_NEWS : ROW_HEIGHT;
  const [zoom, setZoom] = useState<ChaptersInView | null>(null);
  const whole = useMemo(() => extentOf(lines, present), [lines, present]);
  const span = useMemo(() => (zoom ? placed(whole, zoom[1] - zoom[0], zoom[0], 0) : whole), [whole, zoom]);
  const runs = useMemo(
    () => Array.from({ length: Math.ceil(lines.length / RUN) }, (_, run) => lines.slice(run * RUN, (run + 1) * RUN)),
    [lines],
  );

  const ruler = useRef<HTMLDivElement>(null);
  // The first picture does not wait for a run that is out of sight.
  const [scrolled, setScrolled] = useState(false);
  const { scroller, rows } = useVisibleRows(runs, RUN * rowHeight, { overscan: scrolled ? 1 : 0 });

  const onWheel = useEffectEvent((event: WheelEvent) => {
    const zooms = event.ctrlKey || event.metaKey;
    const box = ruler.current?.getBoundingClientRect();
    if (!box || (!zooms && Math.abs(event.deltaX) <= Math.abs(event.deltaY))) return;
    event.preventDefault();
    const pixels = box.width - INSET.left - INSET.right;
    const width = span[1] - span[0];
    const share = Math.min(Math.max((event.clientX - box.left - INSET.left) / pixels, 0), 1);
    // Whole chapters are shown, so the gentlest turn still moves by one.
    const atLeastOne = (chapters: number) => Math.sign(chapters) * Math.max(Math.abs(chapters), 1);
    const growth = zooms ? atLeastOne(width * Math.expm1(event.deltaY / 300)) : 0;
    const shift = zooms ? 0 : atLeastOne((width * event.deltaX) / pixels);
    setZoom(placed(whole, width + growth, span[0] + width * share + shift, share));
  });
  useEffect(() => {
    const element = scroller.current;
    const listener = (event: WheelEvent) => onWheel(event);
    element?.addEventListener('wheel', listener, { capture: true, passive: false });
    return () => element?.removeEventListener('wheel', listener, { capture: true });
  }, [scroller]);

  const ids = lines.map(({ row }) => row.id);
  return (
    <div className={styles.board}>
      <div
        ref={scroller}
        className="scroller"
        role="table"
        aria-label={t.threads}
        aria-rowcount={lines.length + 1}
        onScroll={() => setScrolled(true)}
      >
        <div role="row" className={styles.head}>
          <div role="columnheader">
            <Checkbox
              aria-label={t.selectAll}
              checked={ids.every((id) => selected.has(id))}
              onChange={(on) => onSelect(ids, on)}
            />
          </div>
          <div role="columnheader">{t.content}</div>
          <div role="columnheader">{t.urgency}</div>
          <div role="columnheader" ref={ruler} aria-label={t.timeline}>
            <Ruler span={span} present={present} />
          </div>
        </div>
        <div className={styles.body} style={{ height: lines.length * rowHeight }}>
          <PresentLine span={span} present={present} />
          {rows.map(({ item: run, index, start }) => (
            <div key={index} role="rowgroup" className={styles.run} style={{ top: start }}>
              <ThreadRows lines={run} {...{ rowHeight, selected, onSelect }} />
              <Lanes lines={run} {...{ rowHeight, present, span }} />
            </div>
          ))}
        </div>
      </div>
      <TimelineFoot whole={whole} span={span} present={present} onZoom={setZoom} />
    </div>
  );
}
