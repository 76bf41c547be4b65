const plain = (text: string) => text.normalize('NFKC').toLowerCase();

/** Makes a test of whether a text contains what was typed into a filter, in any case or width. */
export function containing(sought: string) {
  const wanted = plain(sought).trim();
  return (text: string) => plain(text).includes(wanted);
}
