import { signal } from '@/shared/signal';

export interface Asked {
  text?: string;
  onlyChapter?: boolean;
  replacing?: boolean;
}

/** Opens the search pane. */
export const [askToFind, onAskedToFind] = signal<Asked>();
