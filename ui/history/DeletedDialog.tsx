import { ArchiveRestore } from 'lucide-react';
import { useState } from 'react';
import type { DeletedChapter } from '../bindings';
import { Button, Dialog, EmptyState, FaultNotice } from '../components';
import { useNavigation } from '../frame/navigation';
import { commands, useAction, useCommand } from '../shell';
import { useWords } from '../words';
import { common } from '../words/common';
import styles from './History.module.css';
import { VersionText } from './HistoryDialog';
import { Timeline } from './Timeline';
import { words } from './words';

export function DeletedDialog({ onClose }: { onClose: () => void }) {
  const t = useWords(words);
  const shared = useWords(common);
  const { openChapter } = useNavigation();
  const { data: chapters, error } = useCommand('deletedChapters', []);
  const [index, setIndex] = useState(0);
  const chosen = chapters?.[index];
  const nameOf = ({ key, title }: DeletedChapter) =>
    key.extra > 0 ? title : `${shared.chapter(key.number)} ${title}`.trim();
  const restore = useAction(({ id }: DeletedChapter) => commands.restoreChapter(id), {
    undoable: (_, chapter) => t.broughtBack(nameOf(chapter)),
    onDone(key) {
      onClose();
      openChapter(key);
    },
  });
  const moment = (each: DeletedChapter) => ({ at: each.at, title: nameOf(each), detail: shared.length(each.length) });
  const actions = chosen && (
    <>
      <p className={styles.hint}>{t.bringBackHint}</p>
      <Button variant="primary" busy={restore.busy} onClick={() => restore.run(chosen)}>
        {t.bringBack}
      </Button>
    </>
  );
  return (
    <Dialog size="wide" title={t.deleted} description={t.deletedText} onClose={onClose} actions={actions}>
      <FaultNotice error={error} />
      {chapters?.length === 0 && <EmptyState icon={ArchiveRestore} title={t.noneDeleted} text={t.noneDeletedText} />}
      {chapters && chosen && (
        <div className={styles.browser}>
          <Timeline label={t.deleted} moments={chapters.map(moment)} chosen={index} onChoose={setIndex} />
          <VersionText key={index} subject={{ file: chosen.path }} id={chosen.id} />
        </div>
      )}
    </Dialog>
  );
}
