import { ArchiveRestore } from 'lucide-react';
import { useState } from 'react';
import type { Deleted } from '@/bindings';
import { openChapter } from '@/shared/book/navigation';
import { Button, Dialog, EmptyState, FaultNotice } from '@/shared/components';
import { commands, useCommand, useUndoable } from '@/shared/shell';
import styles from './History.module.css';
import { VersionText } from './HistoryDialog';
import { Timeline } from './Timeline';
import { t } from './words';

export function DeletedDialog({ onClose }: { onClose: () => void }) {
  const { data: rows, error } = useCommand('deleted', []);
  const [index, setIndex] = useState(0);
  const chosen = rows?.[index];
  const nameOf = ({ key, title }: Deleted) =>
    !key || key.extra > 0 ? title : `${t.chapter(key.number)} ${title}`.trim();
  const restore = useUndoable(({ id }: Deleted) => commands.bringBack(id), {
    undoable: (_, row) => t.broughtBack(nameOf(row)),
    onDone(key) {
      onClose();
      if (key) openChapter(key);
    },
  });
  const moment = (each: Deleted) => ({ at: each.at, title: nameOf(each), detail: t.length(each.length) });
  const hint = chosen && (
    <p className={styles.hint} data-tone={chosen.warning ? 'warn' : undefined}>
      {chosen.warning
        ? t.say(chosen.warning)
        : chosen.key && chosen.shifted
          ? t.backAs(chosen.key.number)
          : t.backInPlace}
    </p>
  );
  const actions = chosen && (
    <Button variant="primary" busy={restore.busy} onClick={() => restore.run(chosen)}>
      {chosen.warning ? t.bringBackAnyway : t.bringBack}
    </Button>
  );
  return (
    <Dialog size="wide" title={t.deleted} description={t.deletedText} aside={hint} {...{ actions, onClose }}>
      <FaultNotice error={error} />
      {rows?.length === 0 && <EmptyState icon={ArchiveRestore} title={t.noneDeleted} text={t.noneDeletedText} />}
      {rows && chosen && (
        <div className={styles.browser}>
          <Timeline label={t.deleted} moments={rows.map(moment)} chosen={index} onChoose={setIndex} />
          <VersionText key={index} subject={{ file: chosen.path }} id={chosen.id} />
        </div>
      )}
    </Dialog>
  );
}
