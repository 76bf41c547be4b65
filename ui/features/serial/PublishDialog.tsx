import { Copy } from 'lucide-react';
import { useState } from 'react';
import type { ChapterRow } from '@/bindings';
import { Button, Dialog, FaultNotice, Notice, Switch } from '@/shared/components';
import { commands, copyText, useCommand, useUndoable } from '@/shared/shell';
import { useSavedFirst } from '@/editor/useSavedFirst';
import styles from './Serial.module.css';
import { t } from './words';

const INDENTED = 'publish indented';

export function useMarkPublished(onDone?: () => void) {
  return useUndoable(commands.markPublished, { undoable: (_, number) => t.markedPublished(number), onDone });
}

export const useMarkUnpublished = (onDone?: () => void) =>
  useUndoable(commands.markUnpublished, { undoable: (_, number) => t.markedUnpublished(number), onDone });

/** Platforms have one box for the title and one for the body, so each is copied by itself. */
export function PublishDialog({ row, onClose }: { row: ChapterRow; onClose: () => void }) {
  const [indented, setIndented] = useState(localStorage.getItem(INDENTED) === 'true');
  const saved = useSavedFirst('platformCopy');
  const { data, error, isFetching } = useCommand('platformCopy', [row.key, indented], {
    enabled: saved,
    keepPrevious: true,
  });
  const mark = useMarkPublished(onClose);
  function indent(wanted: boolean) {
    localStorage.setItem(INDENTED, String(wanted));
    setIndented(wanted);
  }

  const actions = row.published ? (
    <Button onClick={onClose}>{t.done}</Button>
  ) : (
    <Button variant="primary" busy={mark.busy} onClick={() => mark.run(row.key.number)}>
      {t.markPublished}
    </Button>
  );
  return (
    <Dialog title={t.publishTitle} description={t.publishText} size="medium" onClose={onClose} actions={actions}>
      <FaultNotice error={error} />
      {saved && data && (
        <div className={styles.copy}>
          <header className="row">
            <h3 lang="zh-CN">{data.title}</h3>
            <Button icon={Copy} disabled={isFetching} onClick={() => copyText(data.title, t.titleCopied)}>
              {t.copyTitle}
            </Button>
          </header>
          <p lang="zh-CN">{data.body}</p>
          <footer className="row">
            <Switch checked={indented} onChange={indent}>
              {t.indented}
            </Switch>
            <small>{t.length(data.length)}</small>
            <Button icon={Copy} disabled={isFetching} onClick={() => copyText(data.body, t.bodyCopied)}>
              {t.copyBody}
            </Button>
          </footer>
        </div>
      )}
      {saved && data?.notes && <Notice tone="neutral" title={t.say(data.notes)} />}
    </Dialog>
  );
}
