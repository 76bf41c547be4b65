import { ArrowUpDown, BetweenHorizontalEnd, BetweenHorizontalStart, Merge, Scissors, Trash2 } from 'lucide-react';
import { useNavigation } from '@/shared/book/navigation';
import { useOffer } from '@/shared/offers';
import { useReshape } from './useReshape';
import { words } from './words';

/** Offers, for the chapter on the desk, what its menu does. */
export function ReshapeCommands() {
  const { chapter } = useNavigation();
  const reshape = useReshape();
  const number = chapter?.number ?? 0;
  const when = chapter?.extra === 0;
  const counted = when && number > 0;
  const actions = [
    ['insert before', words.insertBefore, BetweenHorizontalStart, counted, () => reshape.insert(number)],
    ['insert after', words.insertAfter, BetweenHorizontalEnd, when, () => reshape.insert(number + 1)],
    ['move chapter', words.moveChapter, ArrowUpDown, counted, () => reshape.askMove(number)],
    ['split chapter', words.splitAtCursor, Scissors, when, () => reshape.askSplit(number)],
    ['merge chapters', words.mergeChapter, Merge, when, () => reshape.merge(number)],
    ['delete chapter', words.deleteChapter, Trash2, when, () => reshape.remove(number)],
  ] as const;
  useOffer(...actions.map(([id, words, icon, when, run]) => ({ id, words, icon, when, run })));
  return null;
}
