import { Pin } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ChapterRange, Entity, Slot, Turn } from '@/bindings';
import { openQuote } from '@/shared/book/navigation';
import { Badge, Button, cx, IconButton, SectionTitle } from '@/shared/components';
import { commands, useAction } from '@/shared/shell';
import { ownerOf, turnTo } from './focus';
import styles from './Memory.module.css';
import { fieldLabel, t } from './words';

export const Part = ({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) => (
  <section className={styles.part} aria-label={title}>
    <SectionTitle aside={aside}>{title}</SectionTitle>
    {children}
  </section>
);

export const Hint = ({ children }: { children: ReactNode }) => <p className={styles.hint}>{children}</p>;

interface SomeProps<Item> {
  items: readonly Item[];
  first: number;
  /** What the button says of those that are left. */
  more?: (count: number) => string;
  children: (items: Item[]) => ReactNode;
}

const MORE = 40;

/** The first of any number of items, and more of them on request. */
export function Some<Item>({ items, first, more = t.showMore, children }: SomeProps<Item>) {
  const [most, setMost] = useState(first);
  return (
    <>
      {children(items.slice(0, most))}
      {items.length > most && (
        <Button
          variant="ghost"
          size="small"
          className={styles.more}
          onClick={() => setMost(most + Math.max(first, MORE))}
        >
          {more(items.length - most)}
        </Button>
      )}
    </>
  );
}

export function EntityLink({ entity }: { entity: Entity }) {
  return (
    <button type="button" className={styles.name} onClick={() => turnTo(entity)}>
      {entity.name || t.world_state}
    </button>
  );
}

export function ChapterLink({ chapter, quote = '' }: { chapter: number; quote?: string }) {
  return (
    <button type="button" className={styles.link} onClick={() => openQuote(chapter, quote)}>
      {t.chapter(chapter)}
    </button>
  );
}

interface QuotationProps {
  chapter: number | null;
  quote: string;
  children?: ReactNode;
}

/** The author's own sentence, which opens where it stands. */
export function Quotation({ chapter, quote, children }: QuotationProps) {
  if (chapter === null || !quote) return null;
  return (
    <button type="button" className={styles.quotation} onClick={() => openQuote(chapter, quote)}>
      {children ?? quote}
    </button>
  );
}

/** Marks a value that does not come from a finalized chapter as it stands. */
export function OriginBadge({ origin, rewritten }: Pick<Turn, 'origin'> & { rewritten?: boolean }) {
  if (rewritten) return <Badge tone="warn">{t.rewritten}</Badge>;
  if (origin === 'pending') return <Badge tone="warn">{t.pending}</Badge>;
  return origin === 'correction' && <Badge tone="accent">{t.corrected}</Badge>;
}

export function PinButton({ slot, pinned }: { slot: Slot; pinned: boolean }) {
  const pin = useAction(() => commands.pinField(ownerOf(slot), slot.field, !pinned));
  return (
    <IconButton
      size="small"
      icon={Pin}
      label={(pinned ? t.unpin : t.pin)(fieldLabel(slot.field))}
      className={pinned ? styles.pinned : styles.shy}
      onClick={() => pin.run()}
    />
  );
}

interface StripProps {
  written: ChapterRange;
  runs: ChapterRange[];
  className?: string;
}

/** Runs of chapters across the book. One chapter stays visible among thousands, since its outline is drawn too. */
export function Strip({ written: [first, last], runs, className }: StripProps) {
  const path = runs.map(([from, to]) => `M${from} 0H${to + 1}V1H${from}Z`).join('');
  return (
    <svg
      aria-hidden
      className={cx(styles.strip, className)}
      viewBox={`${first} 0 ${last + 1 - first} 1`}
      preserveAspectRatio="none"
    >
      <path d={path} vectorEffect="non-scaling-stroke" />
    </svg>
  );
}
