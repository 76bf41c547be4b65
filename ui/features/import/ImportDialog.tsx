import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { ImportProgress, NewBook, OpenBook } from '@/bindings';
import { openChapter } from '@/shared/book/navigation';
import { FaultNotice, FormDialog, Meter, TextField } from '@/shared/components';
import { commands, toastFault, useUndoable } from '@/shared/shell';
import { onImportProgress } from '@/shared/shell/events';
import { BookFields, NO_DETAILS } from '@/features/details/BookFields';
import { useChoices } from './choices';
import styles from './Import.module.css';
import { Preview } from './Preview';
import { SortDialog } from './SortDialog';
import { t } from './words';

interface Props {
  sources: string[];
  pasted: string;
  /** `null` imports into the open book. */
  onNewBook: ((book: OpenBook) => void) | null;
  onClose: () => void;
}

/** What the files would become, and the one step that makes it so. */
export function ImportDialog({ sources, pasted, onNewBook, onClose }: Props) {
  const choices = useChoices(sources, pasted, !onNewBook);
  const [typedDetails, setDetails] = useState<NewBook | null>(null);
  const [typedPublished, setPublished] = useState<string | null>(null);
  const [progress, setProgress] = useState<ImportProgress | null>(null);
  useEffect(() => onImportProgress(setProgress), []);
  // Reading a whole novel is slow, so a change in the book does not start it again.
  const preview = useQuery({
    queryKey: ['previewImport', choices.request],
    queryFn: () => commands.previewImport(choices.request),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });
  const report = preview.data;
  const details = typedDetails ?? { title: report?.title ?? '', genre: report?.genre || NO_DETAILS.genre };
  const last = report?.chapters.length ? report.last_chapter : null;
  const published = typedPublished ?? String(report?.published ?? (onNewBook ? last : null) ?? '');
  const upTo = Number(published.normalize('NFKC'));
  const isPublishable = last === null || (Number.isInteger(upTo) && upTo >= 0 && upTo <= last);

  const confirm = useUndoable(
    async () => {
      const request = { ...choices.request, published: last !== null && published.trim() ? upTo : null };
      if (!onNewBook) return commands.importFiles(request);
      const [book, done] = await commands.importBook(request, details);
      onNewBook(book);
      // Undoing the import of a new book would leave an empty one.
      return { value: done, change: null, changes: [] };
    },
    {
      inlineFault: true,
      undoable: (done) => t.imported(done.next_chapter),
      onDone({ next_chapter }) {
        if (next_chapter !== null) openChapter(next_chapter);
        onClose();
      },
    },
  );
  const close = () => {
    if (confirm.busy) commands.cancelImport().then((stopped) => stopped && onClose(), toastFault);
    else onClose();
  };
  const ready =
    !!report?.files.length && !preview.isFetching && isPublishable && (!onNewBook || details.title.trim() !== '');
  const aside = (
    <div className={styles.progress} role="status">
      {confirm.busy && progress && (
        <>
          <Meter label={t.say(progress.doing)} value={progress.step} max={progress.steps + 1} />
          {t.say(progress.doing)}
        </>
      )}
    </div>
  );

  if (choices.sorting?.isAsking) return <SortDialog source={choices.sorting.source} choices={choices} />;
  return (
    <FormDialog
      title={onNewBook ? t.titleNew : t.titleInto}
      description={t.promise}
      size="wide"
      aside={aside}
      confirm={t.confirm}
      action={{ busy: confirm.busy }}
      onConfirm={ready ? confirm.run : null}
      onCancel={confirm.busy && progress?.can_cancel === false ? null : close}
      onClose={close}
    >
      <FaultNotice error={confirm.error ?? preview.error} />
      <div className={styles.desk} aria-busy={preview.isFetching} inert={confirm.busy}>
        {preview.isPending && <p className={styles.reading}>{t.reading}</p>}
        {report && <Preview report={report} choices={choices} />}
        {report && (onNewBook || last !== null) && (
          <div className={styles.details}>
            {last !== null && (
              <TextField
                label={t.published}
                hint={isPublishable ? t.publishedHint : t.publishedRange(last)}
                placeholder={t.unpublished}
                inputMode="numeric"
                aria-invalid={!isPublishable}
                value={published}
                onChange={setPublished}
              />
            )}
            {onNewBook && <BookFields details={details} onChange={setDetails} />}
          </div>
        )}
      </div>
    </FormDialog>
  );
}
