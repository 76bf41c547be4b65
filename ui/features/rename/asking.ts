import type { Renamed } from '@/bindings';
import { signal } from '@/shared/signal';

export interface Asked {
  /** Without it, the dialog asks whom. */
  name?: string;
  onDone?: (renamed: Renamed) => void;
}

export const [askToRename, onAskedToRename] = signal<Asked>();
