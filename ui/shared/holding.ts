const plain = (text: string) => text.normalize('NFKC').toLowerCase();

/** Tells whether a text holds what was typed into a filter, in any case or width. */
export function holding(sought: string) {
  const wanted = plain(sought).trim();
  return (text: string) => plain(text).includes(wanted);
}
