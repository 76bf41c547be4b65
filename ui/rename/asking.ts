import type { Renamed } from '../bindings';
import { asking } from '../frame/asking';

export interface Asked {
  /** Without it, the dialog asks whom. */
  name?: string;
  onDone?: (renamed: Renamed) => void;
}

export const [askToRename, onAskedToRename] = asking<Asked>();
