import { go } from '@/shared/book/navigation';
import { store } from '@/shared/store';

/** The threads that the board is to open on. Null is all of them. */
export const [, askForThreads, askedThreads] = store<ReadonlySet<string> | null>(null);

export function showThreads(ids: readonly string[]) {
  askForThreads(new Set(ids));
  go('threads');
}
