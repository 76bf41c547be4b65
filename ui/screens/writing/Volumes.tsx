import { ChevronDown, Merge, PencilLine } from 'lucide-react';
import type { Done } from '@/bindings';
import type { VolumeItem } from '@/shared/book/chapters';
import { ContextMenu, MenuItem, MoreMenu, NameDialog, showDialog } from '@/shared/components';
import { commands, offerUndo, useUndoable } from '@/shared/shell';
import styles from './ChapterList.module.css';
import { t } from './words';

interface LineProps {
  item: VolumeItem;
  /** Tab stops at this line. */
  stop: boolean;
  onToggle: (volume: string) => void;
}

export function VolumeLine({ item, stop, onToggle }: LineProps) {
  const { volume } = item;
  const merge = useUndoable(commands.mergeVolume, { undoable: (_, merged) => t.volumeMerged(merged) });
  const rename = () => askName(t.renameVolume, volume, t.volumeRenamed, (name) => commands.renameVolume(volume, name));
  const items = (
    <>
      <MenuItem icon={PencilLine} onClick={rename}>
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
  return (
    <>
      <ContextMenu trigger={line}>{items}</ContextMenu>
      <MoreMenu label={t.volumeMenu(volume)} className={styles.more} tabIndex={stop ? 0 : -1}>
        {items}
      </MoreMenu>
    </>
  );
}

const askName = (title: string, initial: string, news: string, act: (name: string) => Promise<Done<unknown>>) =>
  showDialog(NameDialog<Done<unknown>>, {
    title,
    description: t.volumeText,
    label: t.volumeName,
    initial,
    act,
    onDone: ({ change }) => offerUndo(news, change),
  });

export const startVolume = (number: number) =>
  askName(t.startVolumeAt(number), '', t.volumeStarted(number), (name) => commands.startVolume(number, name));
