import type { Surface } from './surface';

/** A little above the middle, where the eye rests. */
const HEIGHT = 0.45;

/** Keeps the line being written at one height. A click does not move the page under the pointer. Returns the way to stop. */
export function followCaret(surface: Surface, scroller: HTMLElement) {
  let frame = 0;
  const stopWatching = surface.watch(({ offset, cause }) => {
    cancelAnimationFrame(frame);
    if (cause === 'other') return;
    frame = requestAnimationFrame(() => {
      const caret = surface.rectAt(offset);
      if (!caret) return;
      const { top, height } = scroller.getBoundingClientRect();
      const away = (caret.top + caret.bottom) / 2 - (top + height * HEIGHT);
      // Latin letters and Han characters differ by a pixel or two in height.
      if (Math.abs(away) > 4) scroller.scrollTop += away;
    });
  });
  return () => {
    cancelAnimationFrame(frame);
    stopWatching();
  };
}
