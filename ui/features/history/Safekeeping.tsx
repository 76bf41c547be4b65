import { Archive, ArchiveRestore, ListRestart, Redo2, TriangleAlert, Undo2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Fault } from '@/bindings';
import { Button, MenuItem } from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { offeredActions } from '@/shared/offers/registry';
import { toastFault, useUndo } from '@/shared/shell';
import { onBackupFailed } from '@/shared/shell/events';
import { askAgain } from '@/shared/shell/queries';
import { useWords } from '@/shared/words';
import { BackupDialog } from './BackupDialog';
import { DeletedDialog } from './DeletedDialog';
import { RecentDialog } from './RecentDialog';
import { words } from './words';

const ICONS = { undo: Undo2, redo: Redo2, recent: ListRestart, deleted: ArchiveRestore };
const described = (id: keyof typeof ICONS) => ({ id, words: words[id], icon: ICONS[id] });

/** The open book's ways back: undo, deleted texts and backups. A failed backup marks the button until one succeeds. */
export function Safekeeping({ className }: { className?: string }) {
  const t = useWords(words);
  const [open, setOpen] = useState<'backups' | 'deleted' | 'recent' | null>(null);
  const { undo, redo } = useUndo();
  const [failure, setFailure] = useState<Fault | null>(null);
  const close = () => setOpen(null);

  function showBackups() {
    // A backup changes nothing in the book, so the list is not told of it.
    void askAgain();
    setOpen('backups');
  }

  useOffer(
    { id: 'backups', words: words.backups, icon: Archive, menu: 'book', run: showBackups },
    { ...described('deleted'), menu: 'book', run: () => setOpen('deleted') },
    { ...described('undo'), menu: 'text', run: undo },
    { ...described('redo'), menu: 'text', run: redo },
    { ...described('recent'), menu: 'text', run: () => setOpen('recent') },
  );
  useEffect(
    () =>
      onBackupFailed((fault) => {
        setFailure(fault);
        toastFault(fault);
      }),
    [],
  );
  return (
    <>
      <button type="button" className={className} onClick={showBackups}>
        {failure ? <TriangleAlert size={19} color="var(--accent)" /> : <Archive size={19} />}
        {t.backups}
      </button>
      {open === 'backups' && (
        <BackupDialog bookIsOpen failure={failure} onBackedUp={() => setFailure(null)} onClose={close} />
      )}
      {open === 'deleted' && <DeletedDialog onClose={close} />}
      {open === 'recent' && <RecentDialog onClose={close} />}
    </>
  );
}

/** One of the actions above, for a menu elsewhere. */
export function HistoryItem({ id }: { id: keyof typeof ICONS }) {
  const t = useWords(words);
  const action = () => offeredActions().find((each) => each.id === id);
  return (
    <MenuItem icon={ICONS[id]} onClick={() => action()?.run()}>
      {t[id]}
    </MenuItem>
  );
}

/** At the shelf, where the book itself may be gone. */
export function RestoreButton() {
  const t = useWords(words);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="ghost" icon={ArchiveRestore} onClick={() => setOpen(true)}>
        {t.restoreFromBackup}
      </Button>
      {open && <BackupDialog bookIsOpen={false} onClose={() => setOpen(false)} />}
    </>
  );
}
