import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import { isImeKey, useWindowEvents } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import type { Caret, Rect, Surface } from '@/editor';
import type { Draft } from '@/editor/draft';
import styles from './Completion.module.css';
import { type NameOffer, offerNames } from './names';
import { t } from './words';

const LONGEST_NAME = 16;
/** The room that the list may need, beside and below the cursor. */
const ROOM = { width: 200, height: 190 };

interface Offered {
  offers: NameOffer[];
  chosen: number;
  offset: number;
  at: Rect;
}

function beside({ left, top, bottom }: Rect) {
  const side = bottom + ROOM.height > innerHeight ? { bottom: innerHeight - top } : { top: bottom };
  return { ...side, left: Math.min(left, innerWidth - ROOM.width) };
}

/**
 * Offers the rest of a name once the input method has finished a word. Only Tab or a click accepts, so Enter, the
 * space bar and the digits always do what the author expects.
 */
export function Completion({ draft, surface }: { draft: Draft; surface: Surface }) {
  const [offered, setOffered] = useState<Offered | null>(null);
  const cast = useCommand('castMembers', []).data;
  const names = useMemo(() => {
    const present = cast?.toSorted((a, b) => +b.takes_part - +a.takes_part || +b.lead - +a.lead) ?? [];
    return [...new Set(present.flatMap(({ name, aliases }) => [name, ...aliases]))];
  }, [cast]);

  const consider = useEffectEvent(({ offset, cause, composing }: Caret) => {
    if (cause !== 'typing' || composing) {
      setOffered(null);
      return;
    }
    const text = draft.text();
    const offers = offerNames(text.slice(Math.max(0, offset - LONGEST_NAME), offset), names).filter(
      ({ name, typed }) => !text.startsWith(name.slice(typed), offset),
    );
    const at = offers[0] && surface.rectAt(offset - offers[0].typed);
    setOffered(at ? { offers, chosen: 0, offset, at } : null);
  });
  useEffect(() => surface.watch((caret) => consider(caret)), [surface]);

  function accept({ name, typed }: NameOffer, offset: number) {
    setOffered(null);
    surface.apply([{ span: { from: offset, to: offset }, insert: name.slice(typed) }], 'typing');
  }

  function press(event: KeyboardEvent) {
    if (!offered || isImeKey(event) || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    const { offers, chosen, offset } = offered;
    const step = offers.length > 1 && { ArrowDown: 1, ArrowUp: offers.length - 1 }[event.key];
    if (step) setOffered({ ...offered, chosen: (chosen + step) % offers.length });
    else if (event.key === 'Tab' && offers[chosen]) accept(offers[chosen], offset);
    else if (event.key === 'Escape') setOffered(null);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  // Not every resize is the author's doing, so the offer stays.
  function follow() {
    const at = offered?.offers[0] && surface.rectAt(offered.offset - offered.offers[0].typed);
    setOffered(at ? { ...offered, at } : null);
  }
  const isOpen = offered !== null;
  useWindowEvents(['keydown'], press, isOpen);
  useWindowEvents(['resize'], follow, isOpen);
  useWindowEvents(['focusout', 'wheel'], () => setOffered(null), isOpen);

  // The list stays in the page while it is empty: WebKit repaints the whole window when a floating box is removed.
  return createPortal(
    <div className={styles.layer}>
      <ul
        role={isOpen ? 'listbox' : undefined}
        aria-label={t.names}
        aria-live="polite"
        className={styles.names}
        style={offered ? beside(offered.at) : undefined}
        onMouseDown={(event) => event.preventDefault()}
      >
        {offered?.offers.map((offer, index) => (
          <li
            key={offer.name}
            role="option"
            aria-selected={index === offered.chosen}
            onClick={() => accept(offer, offered.offset)}
          >
            <span lang="zh-CN">
              <b>{offer.name.slice(0, offer.typed)}</b>
              {offer.name.slice(offer.typed)}
            </span>
            <kbd>Tab</kbd>
          </li>
        ))}
      </ul>
    </div>,
    document.body,
  );
}
