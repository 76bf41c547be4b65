import { useState } from 'react';
import type { Fault } from '@/bindings';
import { Button, Dialog, FaultNotice, Field, Notice, Switch } from '@/shared/components';
import { commands, toast, toastFault, useAction, useCommand } from '@/shared/shell';
import { perBook } from '@/shared/store';
import styles from './History.module.css';
import { t } from './words';

/** Why the last automatic backup failed. */
export const [useBackupFailure, setBackupFailure] = perBook<Fault | null>(null);

/** With no book open, every book's backups are listed. */
export function BackupDialog({ bookIsOpen, onClose }: { bookIsOpen: boolean; onClose: () => void }) {
  const failure = useBackupFailure();
  const { data: board, error } = useCommand('backupBoard', []);
  const [restored, setRestored] = useState<string | null>(null);
  const pause = useAction((paused: boolean) => commands.pauseBackups(paused));
  const backUp = useAction(() => commands.backUp(), {
    onDone({ backup, unchanged }) {
      if (backup.incomplete) {
        toastFault(backup.incomplete);
        return;
      }
      toast(unchanged ? t.upToDate : t.backedUp);
      setBackupFailure(null);
    },
  });
  const move = useAction(() => commands.chooseBackupFolder(t.chooseFolder), {
    onDone() {
      if (failure) backUp.run();
    },
  });
  const restore = useAction(
    async (listed: string | null) => {
      const file = listed ?? (await commands.chooseBackup(t.chooseZip));
      return file === null ? null : commands.restoreBackup(file);
    },
    { onDone: setRestored },
  );

  const otherZip = (
    <Button variant="ghost" disabled={restore.busy} onClick={() => restore.run(null)}>
      {t.otherZip}
    </Button>
  );
  const actions = bookIsOpen && (
    <Button variant="primary" busy={backUp.busy} onClick={() => backUp.run()}>
      {t.backUp}
    </Button>
  );
  return (
    <Dialog size="medium" title={t.backups} description={t.backupsText} aside={otherZip} {...{ actions, onClose }}>
      <FaultNotice error={error ?? failure} />
      {restored && (
        <Notice tone="good" title={t.onShelf}>
          <span className={styles.path}>{restored}</span>
        </Notice>
      )}
      {board && (
        <>
          <Switch checked={!board.paused} onChange={(on) => pause.run(!on)}>
            {t.automatic}
          </Switch>
          <Field label={t.folder} hint={t.folderHint}>
            <div className={styles.folder}>
              <span className={styles.path}>{board.folder}</span>
              <Button size="small" busy={move.busy} onClick={() => move.run()}>
                {t.changeFolder}
              </Button>
            </div>
          </Field>
          {board.backups.length === 0 && <p className={styles.hint}>{t.noBackups}</p>}
          {board.backups.length > 0 && (
            <ul className={styles.backups} aria-label={t.backups} aria-busy={restore.busy}>
              {board.backups.map(({ file, title, at, kilobytes, incomplete }) => (
                <li className="row" key={file} title={file}>
                  <b className="ellipsis">{title}</b>
                  {incomplete && <small title={t.say(incomplete.message)}>{t.incomplete}</small>}
                  <time dateTime={at}>{`${t.day(new Date(at))} ${t.time(new Date(at))}`}</time>
                  <small>{t.size(kilobytes)}</small>
                  <Button size="small" disabled={restore.busy} onClick={() => restore.run(file)}>
                    {t.restoreBackup}
                  </Button>
                </li>
              ))}
            </ul>
          )}
        </>
      )}
    </Dialog>
  );
}
