/** Long enough for the save that follows the last key, so that what waited sees that too. */
const PAUSE_MS = 750;

let typingUntil = 0;

export function noteTyping() {
  typingUntil = performance.now() + PAUSE_MS;
}

export const isTyping = () => performance.now() < typingUntil;

/**
 * Work that must not hold up the keys. Typing saves every second or so, and each save announces a change.
 * However often it is requested, it runs once: `settleMs` after the first request, or when the typing pauses.
 */
export function betweenTyping(work: () => void, settleMs = 0) {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function cancel() {
    clearTimeout(timer);
    timer = undefined;
  }

  function runAfter(ms: number) {
    timer = undefined;
    const wait = Math.max(ms, typingUntil - performance.now());
    if (wait > 0) timer = setTimeout(() => runAfter(0), wait);
    else work();
  }

  function request() {
    if (timer === undefined) runAfter(settleMs);
  }

  return { request, cancel };
}
