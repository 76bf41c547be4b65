import { ChevronDown, ChevronUp, Scissors } from 'lucide-react';
import { useState } from 'react';
import type { SplitPreview } from '@/bindings';
import { openChapter } from '@/shared/book/navigation';
import { IconButton, TextField } from '@/shared/components';
import { commands, useCommand, useUndoable } from '@/shared/shell';
import { useSavedFirst } from '@/editor/useSavedFirst';
import styles from './Reshape.module.css';
import { ReshapeDialog } from './ReshapeDialog';
import { t } from './words';

interface Props {
  number: number;
  cursor: number | null;
  onClose: () => void;
}

export function SplitDialog({ number, cursor, onClose }: Props) {
  const [at, setAt] = useState(cursor);
  const [title, setTitle] = useState('');
  const split = useUndoable(
    ({ at, version }: SplitPreview) => commands.splitChapter(number, { previewed: { at, version } }, title),
    {
      inlineFault: true,
      undoable: () => t.wasSplit(number),
      onDone({ chapter }) {
        onClose();
        openChapter(chapter);
      },
    },
  );
  // The cursor counts what was typed, so the preview waits until that is saved.
  const saved = useSavedFirst('splitPreview');
  const preview = useCommand('splitPreview', [number, at], { enabled: saved && !split.busy, keepPrevious: true });
  const cut = preview.data;
  // In a text that has changed, the old offset may be inside a word, so the cut goes back to a paragraph's end.
  const [version, setVersion] = useState<string>();
  if (saved && cut && cut.version !== version) {
    setVersion(cut.version);
    if (version !== undefined) setAt(null);
  }
  const isReady = saved && cut && !preview.isPlaceholderData && !preview.error;

  const half = (chapter: number, count: number) => (
    <h3>
      {t.chapter(chapter)} <span>{t.length(count)}</span>
    </h3>
  );
  const nudge = (icon: typeof ChevronUp, label: string, to: number | null) => (
    <IconButton icon={icon} size="small" label={label} disabled={to === null} onClick={() => setAt(to)} />
  );
  return (
    <ReshapeDialog
      title={t.splitTitle(number)}
      description={t.splitText}
      size="medium"
      step={{ split: number }}
      agree={[t.split, t.splitAnyway]}
      action={{ busy: split.busy, error: split.error ?? preview.error }}
      onConfirm={isReady ? () => split.run(cut) : null}
      onClose={onClose}
    >
      {cut && (
        <div className={styles.halves}>
          {half(number, cut.first_length)}
          <p className={styles.ending}>{cut.ending}</p>
          <div className={styles.cut}>
            <Scissors size={14} />
            {t.cutHere}
            <hr />
            {nudge(ChevronUp, t.earlier, cut.earlier)}
            {nudge(ChevronDown, t.later, cut.later)}
          </div>
          {half(number + 1, cut.second_length)}
          <p className={styles.opening}>{cut.opening}</p>
        </div>
      )}
      <TextField label={t.secondTitle} placeholder={t.titleLater} value={title} onChange={setTitle} />
    </ReshapeDialog>
  );
}
