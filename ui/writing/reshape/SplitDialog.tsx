import { ChevronDown, ChevronUp, Scissors } from 'lucide-react';
import { useEffect, useState } from 'react';
import { IconButton, TextField, toastFault } from '../../components';
import { flushAll } from '../../editor/unsaved';
import { useNavigation } from '../../frame/navigation';
import { commands, useAction, useCommand } from '../../shell';
import { useWords } from '../../words';
import { common } from '../../words/common';
import styles from './Reshape.module.css';
import { ReshapeDialog } from './ReshapeDialog';
import { words } from './words';

interface Props {
  number: number;
  cursor: number | null;
  onClose: () => void;
}

export function SplitDialog({ number, cursor, onClose }: Props) {
  const t = useWords(words);
  const { length } = useWords(common);
  const { openChapter } = useNavigation();
  const [at, setAt] = useState(cursor);
  const [title, setTitle] = useState('');
  const split = useAction((at: number) => commands.splitChapter(number, at, title), {
    inlineFault: true,
    undoable: () => t.wasSplit(number),
    onDone({ chapter }) {
      onClose();
      openChapter(chapter);
    },
  });
  // The cursor counts what was typed, so the preview waits until that is saved.
  const [saved, setSaved] = useState(false);
  useEffect(() => void flushAll().then(() => setSaved(true), toastFault), []);
  const preview = useCommand('splitPreview', [number, at], { enabled: saved && !split.busy, keepPrevious: true });
  const cut = preview.data;
  const isReady = saved && cut && !preview.isPlaceholderData && !preview.error;

  const half = (chapter: number, count: number) => (
    <h3>
      {t.chapter(chapter)} <span>{length(count)}</span>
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
      act={isReady ? () => split.run(cut.at) : undefined}
      busy={split.busy}
      error={split.error ?? preview.error}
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
