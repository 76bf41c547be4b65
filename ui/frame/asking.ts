/** A way to ask, from anywhere in a book, for something that one mounted component does. */
export function asking<Asked>() {
  const listeners = new Set<(asked: Asked) => void>();
  const ask = (asked: Asked) => listeners.forEach((listener) => listener(asked));
  function onAsked(listener: (asked: Asked) => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }
  return [ask, onAsked] as const;
}
