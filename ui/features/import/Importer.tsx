import { ClipboardPaste, FileDown } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { OpenBook } from '@/bindings';
import { DialogBoundary, EmptyState, FormDialog, showDialog, TextArea } from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { commands, toastFault } from '@/shared/shell';
import { onFileDrag } from '@/shared/shell/events';
import { store } from '@/shared/store';
import styles from './Import.module.css';
import { ImportDialog } from './ImportDialog';
import { t } from './words';

const [useFiles, setFiles] = store<{ sources: string[]; pasted: string; at: number } | null>(null);
const take = (sources: string[]) => setFiles(sources.length > 0 ? { sources, pasted: '', at: Date.now() } : null);
const close = () => setFiles(null);

/** Asks for files, and shows what importing them would do. */
export const chooseImport = () => void commands.chooseSources(t.choose).then(take, toastFault);

/** Asks for text, which is then imported as a file would be. */
export const pasteImport = () => showDialog(PasteDialog, {});

function PasteDialog({ onClose }: { onClose: () => void }) {
  const [pasted, setPasted] = useState('');
  const preview = () => {
    onClose();
    setFiles({ sources: [], pasted, at: Date.now() });
  };
  return (
    <FormDialog
      title={t.pasteTitle}
      description={t.dropText}
      size="large"
      confirm={t.seePreview}
      action={{ busy: false }}
      onConfirm={pasted.trim() ? preview : null}
      onClose={onClose}
    >
      <TextArea
        bare
        rows={14}
        lang="zh-CN"
        label={t.pasteHere}
        placeholder={t.pasteHere}
        value={pasted}
        onChange={setPasted}
      />
    </FormDialog>
  );
}

/** Takes files that are dropped anywhere on the window, or chosen. */
export function Importer({ intoOpenBook, onNewBook }: { intoOpenBook: boolean; onNewBook: (book: OpenBook) => void }) {
  const [hovering, setHovering] = useState(false);
  const files = useFiles();
  useOffer({
    id: 'import',
    words: t.pairs.importFiles,
    icon: FileDown,
    shortcut: 'Mod+O',
    menu: 'exchange',
    run: chooseImport,
  });
  useOffer({
    id: 'paste-import',
    words: t.pairs.importPasted,
    icon: ClipboardPaste,
    menu: 'exchange',
    run: pasteImport,
  });
  const takeDropped = useEffectEvent(async (paths: string[]) => {
    const book = intoOpenBook ? null : await commands.openDropped(paths);
    if (book) onNewBook(book);
    else take(paths);
  });
  useEffect(() => onFileDrag(setHovering, (paths) => void takeDropped(paths).catch(toastFault)), []);

  return (
    <>
      {files && (
        <DialogBoundary key={files.at} onClose={close}>
          <ImportDialog
            sources={files.sources}
            pasted={files.pasted}
            onNewBook={intoOpenBook ? null : onNewBook}
            onClose={close}
          />
        </DialogBoundary>
      )}
      {hovering && (
        <div className={styles.drop}>
          <EmptyState icon={FileDown} title={intoOpenBook ? t.dropInto : t.dropNew} text={t.dropText} />
        </div>
      )}
    </>
  );
}
