import { Import, ListTree, Plus } from 'lucide-react';
import { type KeyboardEvent, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { PlanBoard, PlanSlot } from '@/bindings';
import {
  Button,
  EmptyState,
  FaultNotice,
  isImeKey,
  onEnter,
  PageBar,
  SearchField,
  useVisibleRows,
} from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { HistoryButton } from '@/features/history/HistoryButton';
import { chooseImport } from '@/features/import/Importer';
import styles from './Outline.module.css';
import { PlanCard } from './PlanCard';
import { DriftNotice, ShiftButton } from './Shifting';
import { t } from './words';

const USUAL_HEIGHT = 176;
const ARROWS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** A place to scroll to. A new object asks again. */
interface Goal {
  index: number;
  focus?: boolean;
}

const indexOf = (slots: PlanSlot[], chapter: number) =>
  slots.findLastIndex(({ plan: { chapters } }) => chapters[0] <= chapter);

export function Plans() {
  const { data, error, isStale } = useCommand('planBoard', []);
  // An answer left from the last visit would open the list at a chapter that is no longer being written.
  const [fresh, setFresh] = useState(false);
  if (!fresh && data && !isStale) setFresh(true);
  const board = fresh ? data : undefined;
  const [sought, setSought] = useState('');
  const [goal, setGoal] = useState<Goal | null>(null);
  const planNext = () => board && setGoal({ index: indexOf(board.slots, board.next), focus: true });
  const blank = board?.plans === 0 && board.slots.length === 1 && !goal?.focus;

  /** Goes to the first match after the card at `after`, round the end of the book. */
  function seek(text: string, after: number) {
    setSought(text);
    const slots = board?.slots ?? [];
    const wanted = text.trim();
    if (!wanted) return;
    const number = /^第?(\d+)章?$/.exec(wanted.normalize('NFKC'));
    const matches = ({ plan, chapter_title }: PlanSlot) =>
      [plan.title, plan.text, plan.instruction, chapter_title].some((part) => part.includes(wanted));
    const later = slots.findIndex((slot, index) => index > after && matches(slot));
    setGoal({ index: number ? indexOf(slots, Number(number[1])) : later >= 0 ? later : slots.findIndex(matches) });
  }

  const count = sought.trim() && goal?.index === -1 ? t.noMatch : board && !blank && t.planCount(board.plans);
  return (
    <section className={styles.plans} aria-label={t.plans}>
      <PageBar title={t.plans} detail={count}>
        <HistoryButton subject={{ file: '大纲/章节规划.md' }} name={t.plans} />
        {board && !blank && (
          <>
            <SearchField
              label={t.jump}
              className={styles.seek}
              value={sought}
              onChange={(text) => seek(text, -1)}
              onKeyDown={onEnter(() => seek(sought, goal?.index ?? -1))}
            />
            <ShiftButton current={board.current} />
            <Button variant="primary" icon={Plus} onClick={planNext}>
              {t.addNext}
            </Button>
          </>
        )}
      </PageBar>
      <FaultNotice error={error} />
      {board && <DriftNotice />}
      {blank ? (
        <EmptyState icon={ListTree} title={t.emptyTitle} text={t.emptyText}>
          <Button variant="primary" icon={Plus} onClick={planNext}>
            {t.addFirst}
          </Button>
          <Button icon={Import} onClick={chooseImport}>
            {t.importOutline}
          </Button>
        </EmptyState>
      ) : (
        board && <Cards board={board} goal={goal} onGoal={setGoal} />
      )}
    </section>
  );
}

interface CardsProps {
  board: PlanBoard;
  goal: Goal | null;
  onGoal: (goal: Goal) => void;
}

function Cards({ board: { slots, current, next }, goal, onGoal }: CardsProps) {
  const keys = useMemo(() => (index: number) => slots[index]?.plan.chapters.join('-') ?? index, [slots]);
  const { scroller, list, rows } = useVisibleRows(slots, USUAL_HEIGHT, {
    getItemKey: keys,
    overscan: 3,
    paddingStart: 16,
    paddingEnd: 160,
    scrollPaddingStart: 16,
  });

  const show = useEffectEvent(() => {
    const index = goal?.index ?? Math.max(0, indexOf(slots, current) - 1);
    if (index >= 0) list.scrollToIndex(index, { align: 'start' });
  });
  useEffect(() => {
    show();
  }, [goal]);

  const [visited, setVisited] = useState<number | null>(null);
  const tabbable = rows.some(({ index }) => index === visited) ? visited : list.range?.startIndex;

  /** The arrow keys go from title to title. */
  function step(event: KeyboardEvent, from: number) {
    const by = ARROWS[event.key];
    if (!by || isImeKey(event) || !(event.target instanceof HTMLInputElement) || !slots[from + by]) return;
    event.preventDefault();
    onGoal({ index: from + by, focus: true });
  }

  return (
    <div ref={scroller} className={styles.scroller}>
      <ol style={{ height: list.getTotalSize() }}>
        {rows.map(({ item: slot, index, key, start }) => {
          const [first, last] = slot.plan.chapters;
          return (
            <li
              key={key}
              ref={list.measureElement}
              data-index={index}
              style={{ top: start }}
              onFocus={() => setVisited(index)}
              onKeyDown={(event) => step(event, index)}
            >
              <PlanCard
                slot={slot}
                current={first === current && last === current}
                next={first === next && last === next}
                passing={list.isScrolling}
                tabbable={index === tabbable}
                focusRequest={goal?.focus && goal.index === index ? goal : null}
              />
            </li>
          );
        })}
      </ol>
    </div>
  );
}
