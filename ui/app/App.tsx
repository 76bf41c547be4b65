import { Tooltip } from '@base-ui/react';
import { QueryClientProvider } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { OpenBook } from '@/bindings';
import { startAt } from '@/shared/book/navigation';
import { loadChartsWhenIdle } from '@/shared/charts';
import { DialogBoundary, PartBoundary } from '@/shared/components';
import { Toasts } from '@/shared/components/Toast';
import { queryClient } from '@/shared/shell/queries';
import { closeToasts } from '@/shared/shell/toasts';
import { resetPerBook } from '@/shared/store';
import { useLanguage } from '@/shared/words';
import { forgetDrafts } from '@/editor/useDraft';
import { Importer } from '@/features/import/Importer';
import { LeavingQuestion } from '@/features/runs/leaving';
import { LibraryScreen } from '@/screens/library/LibraryScreen';
import { CloseGuard } from './CloseGuard';
import { Frame } from './Frame';
import { Triggers } from './palette/Triggers';
import { Waiting } from './Waiting';

/** `resumed` is the book that was open last time, or the reason why it would not open. */
export function App({ resumed }: { resumed: PromiseSettledResult<OpenBook | null> }) {
  useLanguage();
  const [book, setBook] = useState(resumed.status === 'fulfilled' ? resumed.value : null);
  const [resumeError, setResumeError] = useState<unknown>(resumed.status === 'rejected' ? resumed.reason : null);

  useEffect(() => (book ? loadChartsWhenIdle() : undefined), [book]);

  function enter(next: OpenBook | null) {
    closeToasts();
    forgetDrafts();
    resetPerBook();
    startAt(next);
    queryClient.removeQueries();
    setResumeError(null);
    setBook(next);
  }

  return (
    <QueryClientProvider client={queryClient}>
      <Tooltip.Provider delay={400}>
        <PartBoundary subject={book}>
          {book ? (
            <Frame key={book.path} book={book} onLeave={() => enter(null)} />
          ) : (
            <LibraryScreen error={resumeError} onOpen={enter} />
          )}
        </PartBoundary>
        <Importer intoOpenBook={book !== null} onNewBook={enter} />
        <DialogBoundary>
          <Triggers />
        </DialogBoundary>
        <DialogBoundary>
          <CloseGuard />
          <LeavingQuestion />
        </DialogBoundary>
        <DialogBoundary>
          <Toasts />
          <Waiting />
        </DialogBoundary>
      </Tooltip.Provider>
    </QueryClientProvider>
  );
}
