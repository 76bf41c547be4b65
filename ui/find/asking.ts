import { asking } from '../frame/asking';

export interface Asked {
  text?: string;
  onlyChapter?: boolean;
  replacing?: boolean;
}

/** Opens the search pane. */
export const [askToFind, onAskedToFind] = asking<Asked>();
