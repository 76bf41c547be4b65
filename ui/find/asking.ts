export interface Asked {
  text?: string;
  onlyChapter?: boolean;
  replacing?: boolean;
}

const askings = new EventTarget();

/** Opens the search pane from anywhere in a book. */
export const askToFind = (asked: Asked) => void askings.dispatchEvent(new CustomEvent('find', { detail: asked }));

export function onAskedToFind(act: (asked: Asked) => void) {
  const listener = (event: Event) => act((event as CustomEvent<Asked>).detail);
  askings.addEventListener('find', listener);
  return () => askings.removeEventListener('find', listener);
}
