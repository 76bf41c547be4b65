import { Archive, ArchiveRestore, TriangleAlert } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Fault } from '../bindings';
import { useOffer } from '../commands';
import { offeredActions } from '../commands/registry';
import { Button, MenuItem, toastFault } from '../components';
import { onBackupFailed } from '../shell/events';
import { askAgain } from '../shell/queries';
import { useWords } from '../words';
import { BackupDialog } from './BackupDialog';
import { DeletedDialog } from './DeletedDialog';
import { words } from './words';

const DELETED = 'deleted chapters';

/** The open book's backups and deleted chapters. A failed backup marks the button until one succeeds. */
export function Safekeeping({ className }: { className?: string }) {
  const t = useWords(words);
  const [open, setOpen] = useState<'backups' | 'deleted' | null>(null);
  const [failure, setFailure] = useState<Fault | null>(null);
  const close = () => setOpen(null);

  function showBackups() {
    // A backup changes nothing in the book, so the list is not told of it.
    void askAgain();
    setOpen('backups');
  }

  useOffer(
    { id: 'backups', words: words.backups, icon: Archive, menu: 'book', run: showBackups },
    { id: DELETED, words: words.deleted, icon: ArchiveRestore, menu: 'book', run: () => setOpen('deleted') },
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
    </>
  );
}

export function DeletedItem() {
  const t = useWords(words);
  const action = () => offeredActions().find(({ id }) => id === DELETED);
  return (
    <MenuItem icon={ArchiveRestore} onClick={() => action()?.run()}>
      {t.deleted}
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
