import { ChevronDown, Ellipsis, FolderPlus, Merge, PencilLine } from 'lucide-react';
import { useState } from 'react';
import type { Done } from '@/bindings';
import type { VolumeItem } from '@/shared/book/chapters';
import { Button, CancelButton, ContextMenu, Dialog, FaultNotice, Menu, MenuItem, TextField } from '@/shared/components';
import { useListDialog } from '@/shared/components/listDialog';
import { commands, useUndoable } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { common } from '@/shared/words/common';
import styles from './ChapterList.module.css';
import { words } from './words';

interface LineProps {
  item: VolumeItem;
  /** Tab stops at this line. */
  stop: boolean;
  onToggle: (volume: string) => void;
}

export function VolumeLine({ item, stop, onToggle }: LineProps) {
  const t = useWords(words);
  const show = useListDialog();
  const { volume } = item;
  const merge = useUndoable(commands.mergeVolume, { undoable: (_, merged) => t.volumeMerged(merged) });
  const rename = (onClose: () => void) => (
    <VolumeDialog
      title={t.renameVolume}
      initial={volume}
      act={(name) => commands.renameVolume(volume, name)}
      news={t.volumeRenamed}
      onClose={onClose}
    />
  );
  const items = (
    <>
      <MenuItem icon={PencilLine} onClick={() => show(rename)}>
        {t.renameVolume}…
      </MenuItem>
      <MenuItem icon={Merge} disabled={item.first} onClick={() => merge.run(volume)}>
        {t.mergeVolume}
      </MenuItem>
    </>
  );
  const line = (
    <button
      type="button"
      className={styles.volume}
      aria-expanded={!item.folded}
      tabIndex={stop ? 0 : -1}
      onClick={() => onToggle(volume)}
    >
      <ChevronDown size={13} />
      <span className={styles.name}>{volume}</span>
      <span className={styles.count}>{item.chapters}</span>
    </button>
  );
  const more = (
    <Button
      variant="ghost"
      size="small"
      icon={Ellipsis}
      aria-label={t.volumeMenu(volume)}
      className={styles.more}
      tabIndex={stop ? 0 : -1}
    />
  );
  return (
    <>
      <ContextMenu trigger={line}>{items}</ContextMenu>
      <Menu trigger={more}>{items}</Menu>
    </>
  );
}

export function StartVolumeItem({ number }: { number: number }) {
  const t = useWords(words);
  const show = useListDialog();
  const start = (onClose: () => void) => (
    <VolumeDialog
      title={t.startVolumeAt(number)}
      act={(name) => commands.startVolume(number, name)}
      news={t.volumeStarted(number)}
      onClose={onClose}
    />
  );
  return (
    <MenuItem icon={FolderPlus} onClick={() => show(start)}>
      {t.startVolume}
    </MenuItem>
  );
}

interface DialogProps {
  title: string;
  initial?: string;
  act: (name: string) => Promise<Done<unknown>>;
  news: string;
  onClose: () => void;
}

function VolumeDialog({ title, initial = '', act, news, onClose }: DialogProps) {
  const t = useWords(words);
  const shared = useWords(common);
  const [name, setName] = useState(initial);
  const naming = useUndoable(act, { inlineFault: true, undoable: () => news, onDone: onClose });
  const submit = () => (initial && name === initial ? onClose() : naming.run(name));
  const actions = (
    <>
      <CancelButton onClick={onClose} />
      <Button variant="primary" type="submit" busy={naming.busy}>
        {shared.done}
      </Button>
    </>
  );
  return (
    <Dialog title={title} description={t.volumeText} onSubmit={submit} onClose={onClose} actions={actions}>
      <TextField label={t.volumeName} value={name} onChange={setName} />
      <FaultNotice error={naming.error} />
    </Dialog>
  );
}
