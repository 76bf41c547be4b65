import { useEffect, useEffectEvent } from 'react';

const REST_MS = 380;

export interface Point {
  x: number;
  y: number;
}

/**
 * Tells of each move of the pointer, and of where it comes to rest. `signal` is aborted by the next move, key, click or
 * scroll. Keys are listened for only between a move and the first of them, so typing costs nothing.
 */
export function usePointerRest(
  onMove: (event: PointerEvent) => void,
  onRest: (event: PointerEvent, signal: AbortSignal) => void,
) {
  const move = useEffectEvent(onMove);
  const rest = useEffectEvent(onRest);
  useEffect(() => {
    let resting = new AbortController();
    let last: Point | undefined;
    function follow(event: PointerEvent) {
      // WebKit repeats the last move when the page shifts under a still pointer.
      if (event.x === last?.x && event.y === last.y) return;
      last = event;
      resting.abort();
      move(event);
      if (event.buttons !== 0) return;
      const own = (resting = new AbortController());
      const { signal } = own;
      const timer = setTimeout(() => rest(event, signal), REST_MS);
      signal.addEventListener('abort', () => clearTimeout(timer));
      for (const type of ['keydown', 'compositionstart', 'pointerdown', 'wheel', 'pointerout'])
        addEventListener(type, () => own.abort(), { capture: true, passive: true, signal });
    }
    addEventListener('pointermove', follow);
    return () => {
      resting.abort();
      removeEventListener('pointermove', follow);
    };
  }, []);
}
