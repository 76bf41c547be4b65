import { Tooltip } from '@base-ui/react';
import { QueryClientProvider } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { OpenBook } from '@/bindings';
import { loadChartsWhenIdle } from '@/shared/charts';
import { Toasts } from '@/shared/components/Toast';
import { DialogBoundary, PartBoundary } from '@/shared/mishap/Boundaries';
import { resetPerBook } from '@/shared/perBook';
import { queryClient } from '@/shared/shell/queries';
import { closeToasts } from '@/shared/shell/toasts';
import { forgetDrafts } from '@/editor/useDraft';
import { Doctor } from '@/features/doctor/Doctor';
import { Importer } from '@/features/import/Importer';
import { LibraryScreen } from '@/screens/library/LibraryScreen';
import { CloseGuard } from './CloseGuard';
import { Frame } from './Frame';
import { Triggers } from './palette/Triggers';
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
