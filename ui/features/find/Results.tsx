import { ChevronDown, ChevronUp } from 'lucide-react';
import {
  type KeyboardEvent,
  type Ref,
  useEffect,
  useEffectEvent,
  useId,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { HitGroup } from '@/bindings';
import { useVisibleRows } from '@/shared/components';
import { useOffer } from '@/shared/offers';
import styles from './Find.module.css';
import { type Line, LineContent, type Preview, tickOf } from './Line';
import { toggled } from './ticks';
import { visit } from './visit';
import { t } from './words';

const LINE_HEIGHT = 30;

export interface ResultsHandle {
  focus: () => void;
  /** Visits the next or the previous hit. */
  step: (by: 1 | -1) => void;
}

interface Props {
  ref?: Ref<ResultsHandle>;
  /** What was searched for. The list starts afresh when it changes. */
  subject?: string;
  groups: HitGroup[];
  preview: Preview | null;
  /** Asks for the hits of a group that was only counted. */
  onUnfold: (id: string) => void;
  /** Given while `groups` are only the first ones. */
  askForRest?: () => void;
  /** In a dialog, choosing a hit ticks it and leads nowhere. */
  stays?: boolean;
}

export function Results({ ref, subject, groups, preview, onUnfold, askForRest, stays = false }: Props) {
  const id = useId();
  const [folded, setFolded] = useState<string[]>([]);
  const [wanted, setActive] = useState(0);
  // A move to the end of the list waits until the list is whole.
  const waiting = useRef<'step back' | 'end' | null>(null);
  const [listed, setListed] = useState(subject);
  if (listed !== subject) {
    setListed(subject);
    setFolded([]);
    setActive(0);
  }
  const lines = useMemo(
    () =>
      groups.flatMap((group): Line[] => {
        const hits = folded.includes(group.id) ? [] : group.hits;
        return [{ group, open: hits.length > 0 }, ...hits.map((hit, nth) => ({ group, hit, nth }))];
      }),
    [groups, folded],
  );
  const active = Math.min(wanted, lines.length - 1);
  const { scroller, list, rows } = useVisibleRows(lines, LINE_HEIGHT);

  useEffect(() => {
    waiting.current = null;
    if (list.scrollOffset) list.scrollToOffset(0);
  }, [list, subject]);

  function moveTo(index: number) {
    const within = Math.max(0, Math.min(index, lines.length - 1));
    setActive(within);
    list.scrollToIndex(within);
  }

  const tick = (line: Line | undefined) => line && preview?.onTicks(toggled(preview.ticks, line.group, line.nth));
  function choose(index: number) {
    const line = lines[index];
    if (!line) return;
    moveTo(index);
    const { group } = line;
    if (line.hit && stays) tick(line);
    else if (line.hit) visit(group, line.hit);
    else if (group.hits.length === 0) onUnfold(group.id);
    else setFolded(line.open ? [...folded, group.id] : folded.filter((each) => each !== group.id));
  }

  /** Stops at a closed group too, and opens it. */
  function step(by: 1 | -1) {
    askForRest?.();
    // Stepping back from the top wraps round to the last hit, which has not come yet.
    waiting.current = askForRest && by < 0 && active <= 1 ? 'step back' : null;
    if (waiting.current) return;
    const next = (index: number) => (index + by + lines.length) % lines.length;
    choose(lines[next(active)]?.open ? next(next(active)) : next(active));
  }

  const onRestArrived = useEffectEvent(() => {
    if (waiting.current === 'step back') step(-1);
    else if (waiting.current === 'end') moveTo(Infinity);
    waiting.current = null;
  });
  const isWhole = !askForRest;
  useEffect(() => {
    if (isWhole) onRestArrived();
  }, [isWhole]);

  useImperativeHandle(ref, () => ({ step, focus: () => scroller.current?.focus() }));
  useOffer(
    { id: 'next hit', words: t.pairs.nextHit, icon: ChevronDown, shortcut: 'F3', run: () => step(1) },
    { id: 'last hit', words: t.pairs.previousHit, icon: ChevronUp, shortcut: 'Shift+F3', run: () => step(-1) },
  );

  function onKeyDown(event: KeyboardEvent) {
    const moves = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, End: Infinity, Home: -Infinity };
    const move = (moves as Partial<Record<string, number>>)[event.key];
    if (move) waiting.current = askForRest && move === Infinity ? 'end' : null;
    if (move) moveTo(active + move);
    else if (event.key === ' ' && preview) tick(lines[active]);
    else if (event.key === 'Enter' || event.key === ' ') choose(active);
    else if (event.key === (lines[active]?.open ? 'ArrowLeft' : 'ArrowRight') && !lines[active]?.hit) choose(active);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={scroller}
      role="tree"
      tabIndex={0}
      aria-label={t.results}
      aria-activedescendant={`${id}-${active}`}
      className={styles.results}
      onKeyDown={onKeyDown}
      onFocus={askForRest}
      onPointerMove={askForRest}
      onScroll={askForRest}
    >
      <div role="none" style={{ height: list.getTotalSize() }}>
        {rows.map(({ item: line, index, start, size }) => (
          <div
            key={index}
            id={`${id}-${index}`}
            role="treeitem"
            aria-level={line.hit ? 2 : 1}
            aria-expanded={line.open}
            aria-selected={index === active}
            aria-checked={preview ? tickOf(preview.ticks, line) : undefined}
            className={styles.line}
            style={{ top: start, height: size }}
            onClick={() => choose(index)}
          >
            <LineContent line={line} preview={preview} onTick={() => tick(line)} />
          </div>
        ))}
      </div>
    </div>
  );
}
