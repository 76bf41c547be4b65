import { useNavigation } from '@/shared/book/navigation';

let asked: ReadonlySet<string> | null = null;

/** The threads that the board was opened on, if it was not opened on all. */
export const askedThreads = () => asked;
export const askForThreads = (ids: readonly string[] | null) => void (asked = ids && new Set(ids));

/** Opens the thread board on just the threads with these ids. */
export function useShowThreads() {
  const { go } = useNavigation();
  return (ids: readonly string[]) => {
    askForThreads(ids);
    go('threads');
  };
}
