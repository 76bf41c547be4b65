import { ArrowUpDown, BetweenHorizontalEnd, BetweenHorizontalStart, Merge, Scissors, Trash2 } from 'lucide-react';
import type { ChapterRow } from '@/bindings';
import { MenuItem, MenuSeparator } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { HistoryItem } from '@/features/history/Safekeeping';
import { PublishItems } from '@/features/serial/PublishItems';
import { useReshape } from './reshape/useReshape';
import { words as reshaping } from './reshape/words';
import { StartVolumeItem } from './Volumes';

/** The items of a numbered chapter's menu. */
export function ChapterMenu({ row }: { row: ChapterRow }) {
  const { number } = row.key;
  const t = useWords(reshaping);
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
      <StartVolumeItem number={number} />
      {isWritten && <PublishItems row={row} />}
      <MenuSeparator />
      <HistoryItem id="undo" />
      <MenuItem icon={Trash2} danger onClick={() => reshape.remove(number)}>
        {t.deleteChapter}
      </MenuItem>
    </>
  );
}
