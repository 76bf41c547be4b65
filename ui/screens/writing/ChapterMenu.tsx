import {
  ArrowUpDown,
  BetweenHorizontalEnd,
  BetweenHorizontalStart,
  FolderPlus,
  Merge,
  Scissors,
  Trash2,
} from 'lucide-react';
import type { ChapterRow } from '@/bindings';
import { MenuItem, MenuSeparator } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { HistoryItem } from '@/features/history/Safekeeping';
import { PublishItems } from '@/features/serial/PublishItems';
import { useReshape } from './reshape/useReshape';
import { t } from './reshape/words';
import { startVolume } from './Volumes';
import { t as list } from './words';

/** The items of a numbered chapter's menu. */
export function ChapterMenu({ row }: { row: ChapterRow }) {
  const { number } = row.key;
  const reshape = useReshape();
  const rows = useCommand('chapters', []).data;
  const isWritten = row.path !== null;
  const hasNext = rows?.some((next) => next.number === number + 1 && next.path !== null);
  return (
    <>
      <MenuItem icon={BetweenHorizontalStart} disabled={number === 0} onClick={() => reshape.insert(number)}>
        {t.insertBefore}
      </MenuItem>
      <MenuItem icon={BetweenHorizontalEnd} onClick={() => reshape.insert(number + 1)}>
        {t.insertAfter}
      </MenuItem>
      <MenuItem icon={ArrowUpDown} disabled={number === 0} onClick={() => reshape.askMove(number)}>
        {t.moveChapter}
      </MenuItem>
      <MenuItem icon={Scissors} disabled={row.length === 0} onClick={() => reshape.askSplit(number)}>
        {t.splitChapter}
      </MenuItem>
      <MenuItem icon={Merge} disabled={!isWritten || !hasNext} onClick={() => reshape.merge(number)}>
        {t.mergeChapter}
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={FolderPlus} onClick={() => startVolume(number)}>
        {list.startVolume}
      </MenuItem>
      {isWritten && <PublishItems row={row} />}
      <MenuSeparator />
      <HistoryItem id="undo" />
      <MenuItem icon={Trash2} danger onClick={() => reshape.remove(number)}>
        {t.deleteChapter}
      </MenuItem>
    </>
  );
}
