// Errors of the page itself, kept for "copy diagnostics". They are marks on the page's timeline, where tests read them too.

const MARK = 'defect';
const MOST_PLACES = 6;
const MOST_SHOWN = 10;

/** Keeps only the kind of error and its place in the program, since a message may quote the book. */
export function noteDefect(error: unknown) {
  const { name, stack = '' } = error instanceof Error ? error : { name: typeof error };
  const places = stack.match(/[\w-]+\.js:\d+:\d+/g) ?? [];
  performance.mark(MARK, { detail: ['page', name, ...places.slice(0, MOST_PLACES)].join(' ') });
}

export function noteUncaughtErrors() {
  addEventListener('error', (event) => noteDefect(event.error));
  addEventListener('unhandledrejection', (event) => noteDefect(event.reason));
}

export function latestDefects() {
  const marks = performance.getEntriesByName(MARK) as PerformanceMark[];
  return marks.slice(-MOST_SHOWN).map(({ detail }) => String(detail));
}
