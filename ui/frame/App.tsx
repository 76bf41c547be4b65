import { Tooltip } from '@base-ui/react';
import { QueryClientProvider } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { OpenBook } from '../bindings';
import { loadChartsWhenIdle } from '../charts';
import { Triggers } from '../commands/Triggers';
import { closeToasts, Toasts } from '../components/Toast';
import { Doctor } from '../doctor/Doctor';
import { forgetDrafts } from '../editor/useDraft';
import { Importer } from '../import/Importer';
import { LibraryScreen } from '../library/LibraryScreen';
import { DialogBoundary, PartBoundary } from '../mishap/Boundaries';
import { queryClient } from '../shell/queries';
import { CloseGuard } from './CloseGuard';
import { Frame } from './Frame';
import { resetPerBook } from './perBook';
import { Waiting } from './Waiting';

/** `resumed` is the book that was open last time, or the reason why it would not open. */
export function App({ resumed }: { resumed: PromiseSettledResult<OpenBook | null> }) {
  const [book, setBook] = useState(resumed.status === 'fulfilled' ? resumed.value : null);
  const [resumeError, setResumeError] = useState<unknown>(resumed.status === 'rejected' ? resumed.reason : null);

  useEffect(() => (book ? loadChartsWhenIdle() : undefined), [book]);

  function enter(next: OpenBook | null) {
    closeToasts();
    forgetDrafts();
    resetPerBook();
    queryClient.removeQueries();
    setResumeError(null);
    setBook(next);
  }

  return (
    <QueryClientProvider client={queryClient}>
      <Tooltip.Provider delay={400}>
        <Importer intoOpenBook={book !== null} onNewBook={enter}>
          <PartBoundary subject={book}>
            {book ? (
              <Doctor key={book.path} rescued={book.rescued}>
                <Frame book={book} onLeave={() => enter(null)} />
              </Doctor>
            ) : (
              <LibraryScreen error={resumeError} onOpen={enter} />
            )}
          </PartBoundary>
        </Importer>
        <DialogBoundary>
          <Triggers />
        </DialogBoundary>
        <DialogBoundary>
          <CloseGuard />
        </DialogBoundary>
        <DialogBoundary>
          <Toasts />
          <Waiting />
        </DialogBoundary>
      </Tooltip.Provider>
    </QueryClientProvider>
  );
}
