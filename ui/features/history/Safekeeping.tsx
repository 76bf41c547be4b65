import { Archive, ArchiveRestore, ListRestart, Redo2, TriangleAlert, Undo2 } from 'lucide-react';
import { useEffect } from 'react';
import { MenuItem, showDialog } from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { redo, toastFault, undo } from '@/shared/shell';
import { onBackupFailed } from '@/shared/shell/events';
import { askAgain } from '@/shared/shell/queries';
import { BackupDialog, setBackupFailure, useBackupFailure } from './BackupDialog';
import { DeletedDialog } from './DeletedDialog';
import { RecentDialog } from './RecentDialog';
import { t } from './words';

const HISTORY = {
  undo: { words: t.pairs.undoLast, icon: Undo2, menu: 'text', run: undo },
  redo: { words: t.pairs.redoLast, icon: Redo2, menu: 'text', run: redo },
  recent: { words: t.pairs.recent, icon: ListRestart, menu: 'text', run: () => showDialog(RecentDialog, {}) },
  deleted: { words: t.pairs.deleted, icon: ArchiveRestore, menu: 'book', run: () => showDialog(DeletedDialog, {}) },
} as const;

function showBackups() {
  // A backup changes nothing in the book, so nothing else would refresh the list.
  void askAgain();
  showDialog(BackupDialog, { bookIsOpen: true });
}

/** Offers undo, deleted texts and backups. A failed backup marks the button until one succeeds. */
export function Safekeeping({ className }: { className?: string }) {
  const failure = useBackupFailure();
  useOffer(
    { id: 'backups', words: t.pairs.backups, icon: Archive, menu: 'book', run: showBackups },
    ...Object.entries(HISTORY).map(([id, action]) => ({ id, ...action })),
  );
  useEffect(
    () =>
      onBackupFailed((fault) => {
        setBackupFailure(fault);
        toastFault(fault);
      }),
    [],
  );
  return (
    <button type="button" className={className} onClick={showBackups}>
      {failure ? <TriangleAlert size={19} color="var(--accent)" /> : <Archive size={19} />}
      {t.backups}
    </button>
  );
}

/** One of the actions above, for a menu elsewhere. */
export function HistoryItem({ id }: { id: keyof typeof HISTORY }) {
  const { words, icon, run } = HISTORY[id];
  return (
    <MenuItem icon={icon} onClick={run}>
      {t.say(words)}
    </MenuItem>
  );
}
