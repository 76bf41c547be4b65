import { ArchiveRestore, ClipboardPaste, FileUp, FolderOpen, Plus } from 'lucide-react';
import type { OpenBook } from '@/bindings';
import { Button, Dialogs, FaultNotice, Seal, showDialog } from '@/shared/components';
import { commands, useAction, useCommand } from '@/shared/shell';
import { BackupDialog } from '@/features/history/BackupDialog';
import { chooseImport, pasteImport } from '@/features/import/Importer';
import { PreferencesButton } from '@/features/preferences/PreferencesButton';
import { Landscape } from './Landscape';
import styles from './LibraryScreen.module.css';
import { NewBookDialog } from './NewBookDialog';
import { Shelf } from './Shelf';
import { Welcome } from './Welcome';
import { t } from './words';

interface Props {
  /** Why the last book did not open by itself. */
  error: unknown;
  onOpen: (book: OpenBook) => void;
}

export function LibraryScreen({ error, onOpen }: Props) {
  const books = useCommand('recentBooks', []);
  const open = useAction(async (opening: () => Promise<OpenBook | null>) => {
    const book = await opening();
    if (book) onOpen(book);
  });
  const sample = { busy: open.busy, onSample: () => open.run(commands.createSample) };

  return (
    <div className={styles.library}>
      <header className={styles.front}>
        <Landscape />
        <p className={styles.motto} lang="zh-CN" aria-hidden>
          草蛇灰线
          <br />
          <span>伏脉千里</span>
        </p>
        <Seal size={46} />
        <h1>{t.name}</h1>
        <p className={styles.tagline}>{t.tagline}</p>
        <div className={styles.actions}>
          <Button
            variant={books.data?.length ? 'primary' : 'secondary'}
            size="large"
            icon={Plus}
            onClick={() => showDialog(NewBookDialog, { onCreated: onOpen })}
          >
            {t.newBook}
          </Button>
          <Button variant="ghost" icon={FileUp} onClick={chooseImport}>
            {t.importBook}
          </Button>
          <Button variant="ghost" icon={ClipboardPaste} onClick={pasteImport}>
            {t.importPasted}
          </Button>
          <Button
            variant="ghost"
            icon={FolderOpen}
            disabled={open.busy}
            onClick={() => open.run(() => commands.chooseBook(t.openFolder))}
          >
            {t.openFolder}
          </Button>
          <Button variant="ghost" icon={ArchiveRestore} onClick={() => showDialog(BackupDialog, { bookIsOpen: false })}>
            {t.restoreFromBackup}
          </Button>
        </div>
        <div className={styles.corner}>
          <PreferencesButton />
        </div>
      </header>
      <main className={styles.main}>
        <FaultNotice error={error ?? books.error} className={styles.fault} />
        {books.data?.length === 0 && <Welcome {...sample} />}
        {!!books.data?.length && (
          <Shelf books={books.data} onOpen={(path) => open.run(() => commands.openRecent(path))} {...sample} />
        )}
        <p className={styles.hint}>
          <FileUp size={14} />
          {t.dropHint}
        </p>
      </main>
      <Dialogs />
    </div>
  );
}
