import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { ImportReport, NewBook, OpenBook, SourceKind } from '../bindings';
import { Button, Dialog, FaultNotice } from '../components';
import { BookFields, NO_DETAILS } from '../library/NewBookDialog';
import { commands, useAction, useUndo } from '../shell';
import { useWords } from '../words';
import { common } from '../words/common';
import styles from './Import.module.css';
import { Report } from './Report';
import { words } from './words';

interface Props {
  sources: string[];
  /** `null` imports into the open book. */
  onNewBook: ((book: OpenBook) => void) | null;
  onClose: () => void;
}

/** A preview of what the files would become, and then the report of what they became. */
export function ImportDialog(props: Props) {
  const t = useWords(words);
  const shared = useWords(common);
  const [report, setReport] = useState<ImportReport | null>(null);
  const [intoOpenBook] = useState(props.onNewBook === null);
  const undo = useUndo();
  const { onClose } = props;
  if (!report) return <Preview {...props} onImported={setReport} />;
  const changed = report.files.some(({ added }) => added > 0);
  const actions = (
    <>
      {intoOpenBook && changed && (
        <Button
          variant="ghost"
          onClick={() => {
            undo();
            onClose();
          }}
        >
          {shared.undo}
        </Button>
      )}
      <Button variant="primary" autoFocus onClick={onClose}>
        {shared.done}
      </Button>
    </>
  );
  return (
    <Dialog title={t.imported} size="medium" onClose={onClose} actions={actions}>
      <Report report={report} />
    </Dialog>
  );
}

function Preview({ sources, onNewBook, onClose, onImported }: Props & { onImported: (report: ImportReport) => void }) {
  const t = useWords(words);
  const shared = useWords(common);
  const [kind, setKind] = useState<SourceKind | null>(null);
  const [typed, setTyped] = useState<NewBook | null>(null);
  const request = { sources, kind };
  // Reading a whole novel is slow, so a change in the book does not start it again.
  const preview = useQuery({
    queryKey: ['previewImport', request],
    queryFn: () => commands.previewImport(request),
    staleTime: 'static',
    gcTime: 0,
  });
  const details = typed ?? { ...NO_DETAILS, title: preview.data?.title ?? '' };

  const confirm = useAction(
    async () => {
      if (!onNewBook) return commands.importFiles(request).then(onImported);
      const [book, report] = await commands.importBook(request, details);
      onImported(report);
      onNewBook(book);
    },
    { inlineFault: true },
  );
  const ready = !!preview.data?.files.length && (!onNewBook || details.title.trim() !== '');
  const actions = (
    <>
      {kind && preview.isError && (
        <Button variant="ghost" onClick={() => setKind(null)}>
          {t.guessAgain}
        </Button>
      )}
      <Button variant="ghost" disabled={confirm.busy} onClick={onClose}>
        {shared.cancel}
      </Button>
      <Button variant="primary" type="submit" disabled={!ready} busy={confirm.busy}>
        {t.confirm}
      </Button>
    </>
  );

  return (
    <Dialog
      title={onNewBook ? t.titleNew : t.titleInto}
      description={t.promise}
      size={onNewBook ? 'large' : 'medium'}
      onClose={onClose}
      onSubmit={() => confirm.run()}
      actions={actions}
    >
      <FaultNotice error={confirm.error ?? preview.error} />
      {preview.isPending && <p className={styles.reading}>{t.reading}</p>}
      {preview.data && (
        <div className={styles.columns}>
          <Report report={preview.data} onKind={preview.data.files.length === 1 ? setKind : undefined} />
          {onNewBook && (
            <div className={styles.details}>
              <BookFields details={details} onChange={setTyped} />
            </div>
          )}
        </div>
      )}
    </Dialog>
  );
}
