import { ArrowUpDown, BetweenHorizontalEnd, BetweenHorizontalStart, Merge, Scissors, Trash2 } from 'lucide-react';
import { useChapter } from '@/shared/book/navigation';
import { useOffer } from '@/shared/offers';
import { useReshape } from './useReshape';
import { t } from './words';

/** Offers, for the chapter on the desk, what its menu does. */
export function ReshapeCommands() {
  const chapter = useChapter();
  const reshape = useReshape();
  const number = chapter?.number ?? 0;
  const when = chapter?.extra === 0;
  const counted = when && number > 0;
  const actions = [
    ['insert before', t.pairs.insertBefore, BetweenHorizontalStart, counted, () => reshape.insert(number)],
    ['insert after', t.pairs.insertAfter, BetweenHorizontalEnd, when, () => reshape.insert(number + 1)],
    ['move chapter', t.pairs.moveChapter, ArrowUpDown, counted, () => reshape.askMove(number)],
    ['split chapter', t.pairs.splitAtCursor, Scissors, when, () => reshape.askSplit(number)],
    ['merge chapters', t.pairs.mergeChapter, Merge, when, () => reshape.merge(number)],
    ['delete chapter', t.pairs.deleteChapter, Trash2, when, () => reshape.remove(number)],
  ] as const;
  useOffer(...actions.map(([id, words, icon, when, run]) => ({ id, words, icon, when, run })));
  return null;
}
