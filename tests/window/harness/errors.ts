declare global {
  interface Window {
    pageErrors: string[];
  }
}

/** Runs in the page. Collects uncaught errors, unhandled rejections, and what goes to `console.error`, as React's do. */
export function watchForErrors() {
  // WebKit's driver comes to a page that is already running. See ui/shared/shell/defects.ts.
  const earlier = performance.getEntriesByName('defect') as PerformanceMark[];
  window.pageErrors = earlier.map(({ detail }) => String(detail));
  function note(...parts: unknown[]) {
    const describe = (part: unknown) =>
      part instanceof Error ? `${String(part)}\n${part.stack ?? ''}` : JSON.stringify(part);
    window.pageErrors.push(parts.map(describe).join(' '));
  }
  addEventListener('error', (event) => note(event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => note(event.reason));
  const log = console.error;
  console.error = (...parts: unknown[]) => {
    // A fault is the program's proper answer, say about a folder that has gone, and no error of the page.
    const isFault = parts[0] instanceof Object && 'code' in parts[0] && 'advice' in parts[0];
    if (!isFault) note(...parts);
    log(...parts);
  };
}
