import { ScanEye } from 'lucide-react';
import { useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Glance, Span } from '@/bindings';
import { useWindowEvents } from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { commands, toast, toastFault } from '@/shared/shell';
import type { Rect, Surface } from '@/editor';
import type { Draft } from '@/editor/draft';
import styles from './Glance.module.css';
import { GlanceCard } from './GlanceCard';
import { type Point, usePointerRest } from './usePointerRest';
import { t } from './words';

const CARD = { width: 316, height: 330, margin: 12 };
/** How far the pointer may stray from the name or the card, on its way between them. */
const SLACK = 14;

interface Shown {
  glance: Glance;
  name: Rect;
  byKeys: boolean;
}

const isNear = ({ x, y }: Point, { left, right, top, bottom }: Rect) =>
  left - SLACK <= x && x <= right + SLACK && top - SLACK <= y && y <= bottom + SLACK;

function beside({ left, top, bottom }: Rect) {
  const isBelow = bottom + CARD.height < innerHeight || top < innerHeight - bottom;
  const side = isBelow ? { top: bottom } : { bottom: innerHeight - top };
  return { ...side, width: CARD.width, left: Math.min(left - 18, innerWidth - CARD.width - CARD.margin) };
}

/** Of a name that a line break cuts in two, the half with the character at `offset`. */
function rectOf(surface: Surface, { from, to }: Span, offset: number): Rect | null {
  const boxes = Array.from({ length: to - from }, (_, nth) => surface.characterBox(from + nth));
  const own = boxes[Math.min(Math.max(offset - from, 0), boxes.length - 1)] ?? boxes[0];
  const line = boxes.filter((box) => box?.top === own?.top);
  const [first, last] = [line[0], line.at(-1)];
  return first && last ? { left: first.left, right: last.right, top: first.top, bottom: first.bottom } : null;
}

/** What the story remembers of a name, floating over the manuscript. The text itself is never touched. */
export function Glances({ chapter, draft, surface }: { chapter: number; draft: Draft; surface: Surface }) {
  const [shown, setShown] = useState<Shown | null>(null);
  const card = useRef<HTMLDivElement>(null);

  async function lookUp(offset: number, reach: number) {
    const text = draft.text();
    const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
    const [line = ''] = text.slice(start).split('\n', 1);
    const place = { from: Math.max(0, offset - reach - start), to: offset + 1 - start };
    const glance = await commands.glance(chapter, line, place);
    if (!glance || draft.text() !== text) return null;
    const name = rectOf(surface, { from: start + glance.span.from, to: start + glance.span.to }, offset);
    return name && { glance, name };
  }

  usePointerRest(
    (point) => {
      if (!shown || shown.byKeys || isNear(point, shown.name)) return;
      if (!card.current || !isNear(point, card.current.getBoundingClientRect())) setShown(null);
    },
    (event, signal) => {
      const offset = shown?.byKeys ? null : surface.characterAt(event);
      if (offset === null) return;
      lookUp(offset, 0).then(
        (found) => !signal.aborted && setShown(found && { ...found, byKeys: false }),
        console.error,
      );
    },
  );

  function showAtCursor() {
    lookUp(surface.cursor(), 1).then(
      (found) => (found ? setShown({ ...found, byKeys: true }) : toast(t.noName)),
      toastFault,
    );
  }
  useOffer({ id: 'glance', words: t.pairs.action, icon: ScanEye, shortcut: 'Mod+I', menu: 'view', run: showAtCursor });

  function dismiss(event: Event) {
    const isInside = event.target instanceof Node && card.current?.contains(event.target);
    const key = event instanceof KeyboardEvent ? event.key : '';
    if (isInside && (key === '' || key === 'Enter' || key === ' ')) return;
    if (key === 'Escape' || (isInside && key === 'Tab')) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (isInside) surface.focus();
    setShown(null);
  }
  useWindowEvents(['keydown', 'compositionstart', 'pointerdown', 'scroll', 'resize'], dismiss, shown !== null);

  if (!shown) return null;
  const { glance, name, byKeys } = shown;
  const { left, top, right, bottom } = name;
  return createPortal(
    <>
      <i className={styles.name} style={{ left, top, width: right - left, height: bottom - top }} />
      <div ref={card} role="dialog" aria-label={glance.entity.name} className={styles.card} style={beside(name)}>
        <GlanceCard glance={glance} chapter={chapter} takesFocus={byKeys} />
      </div>
    </>,
    document.body,
  );
}
