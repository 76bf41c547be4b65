import { type PointerEvent as Press, type RefObject, useEffect, useEffectEvent, useState } from 'react';
import { useReshape } from './useReshape';

/** Less is a click with an unsteady hand. */
const SLACK = 8;
/** Within this of the list's top or bottom, it scrolls. */
const EDGE = 32;

interface Grip {
  from: number;
  x: number;
  y: number;
}

/** Moves a chapter by dragging its line. `chapterAt` is given a distance from the top of the whole list. */
export function useDragging(scroller: RefObject<HTMLElement | null>, chapterAt: (top: number) => number | null) {
  const reshape = useReshape();
  const [grip, setGrip] = useState<Grip | null>(null);
  const [over, setOver] = useState<number | null>(null);
  const find = useEffectEvent(chapterAt);
  const drop = useEffectEvent((from: number, to: number) => reshape.move(from, to));

  useEffect(() => {
    const list = scroller.current;
    if (!grip || !list) return;
    let { x, y } = grip;
    let isLifted = false;
    let frame = 0;

    // Outside the list, it is put back.
    const target = () => {
      const { top, left, right, height } = list.getBoundingClientRect();
      const inside = Math.min(Math.max(y - top, 0), height - 1);
      return (x >= left && x <= right ? find(inside + list.scrollTop) : null) ?? grip.from;
    };
    const follow = () => {
      const { top, bottom } = list.getBoundingClientRect();
      list.scrollTop += (Math.min(0, y - top - EDGE) + Math.max(0, y - bottom + EDGE)) / 2;
      setOver(target());
      frame = requestAnimationFrame(follow);
    };
    const end = () => {
      setGrip(null);
      setOver(null);
    };

    const listening = new AbortController();
    const on = <Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void) =>
      window.addEventListener(name, listener, { signal: listening.signal });
    on('pointermove', ({ clientX, clientY, buttons }) => {
      [x, y] = [clientX, clientY];
      if (buttons === 0) end();
      else if (!isLifted && Math.abs(y - grip.y) > SLACK) {
        isLifted = true;
        follow();
      }
    });
    on('pointerup', () => {
      if (isLifted && target() !== grip.from) drop(grip.from, target());
      end();
    });
    on('pointercancel', end);
    on('keydown', ({ key }) => key === 'Escape' && end());
    return () => {
      listening.abort();
      cancelAnimationFrame(frame);
    };
  }, [grip, scroller]);

  /** For the line of this chapter, if it can move. */
  return (number: number | null) => {
    if (!number) return {};
    const isTarget = grip && over === number && over !== grip.from;
    return {
      'data-lifted': over !== null && grip?.from === number ? true : undefined,
      'data-drop': isTarget ? (number < grip.from ? 'before' : 'after') : undefined,
      onPointerDown({ button, pointerType, clientX, clientY, target, currentTarget }: Press<HTMLElement>) {
        const isOnLine = target instanceof Node && currentTarget.firstElementChild?.contains(target);
        if (button === 0 && pointerType !== 'touch' && isOnLine) setGrip({ from: number, x: clientX, y: clientY });
      },
    };
  };
}
