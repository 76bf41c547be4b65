import type { RunKind } from '@/bindings';
import { go } from '@/shared/book/navigation';
import { signal } from '@/shared/signal';
import { store } from '@/shared/store';

/** The kind of run that the models' screen is to open on. */
export const [, askForRunOf, askedRun] = store<RunKind | null>(null);

/** Leads to the form that estimates and starts a run. */
export function showRunForm(kind: RunKind) {
  askForRunOf(kind);
  go('models');
}

const [wantRun, onRunWanted] = signal();
export { onRunWanted };

/** The models' screen opens on its run, but may be open already at another tab. */
export function showRun() {
  go('models');
  wantRun();
}
