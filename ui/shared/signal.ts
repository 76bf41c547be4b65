/** An event: a function that sends it, and one that adds a listener and returns its remover. */
export function signal<Message = void>() {
  const listeners = new Set<(message: Message) => void>();
  const tell = (message: Message) => listeners.forEach((listener) => listener(message));
  function listen(listener: (message: Message) => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }
  return [tell, listen] as const;
}
