import { getCurrentWebview } from '@tauri-apps/api/webview';
import { getCurrentWindow } from '@tauri-apps/api/window';
import { events, type Fault, type ImportProgress, type ModelProgress } from '@/bindings';
import { signal } from '../signal';

/** Tauri subscribes asynchronously, while an effect must clean up at once. */
const stopper = (listening: Promise<() => void>) => () => void listening.then((stop) => stop());

const [tellChange, onChange] = signal();
let following: Promise<unknown> | undefined;

/** All share one subscription: listeners come and go with each chapter, and Tauri's cost a command each way. */
export function onBookChanged(act: () => void) {
  following ??= events.bookChanged.listen(() => tellChange());
  return onChange(act);
}

export const onMenuChosen = (act: (id: string) => void) =>
  stopper(events.menuChosen.listen(({ payload }) => act(payload)));

export const onBackupFailed = (act: (fault: Fault) => void) =>
  stopper(events.backupFailed.listen(({ payload }) => act(payload)));

export const onImportProgress = (act: (progress: ImportProgress) => void) =>
  stopper(events.importAdvanced.listen(({ payload }) => act(payload)));

export const onModelAdvanced = (job: string, act: (progress: ModelProgress) => void) =>
  stopper(events.modelAdvanced.listen(({ payload }) => payload.job === job && act(payload.progress)));

/** The window closes once `mayClose` agrees. */
export const onCloseRequested = (mayClose: () => Promise<boolean>) =>
  stopper(
    getCurrentWindow().onCloseRequested(async (event) => {
      if (!(await mayClose())) event.preventDefault();
    }),
  );

/** As the window's close button does, so that typed text is saved first. */
export const askToClose = () => void getCurrentWindow().close();

export const closeWindow = () => void getCurrentWindow().destroy();

export const onFileDrag = (onHover: (hovering: boolean) => void, onDrop: (paths: string[]) => void) =>
  stopper(
    getCurrentWebview().onDragDropEvent(({ payload }) => {
      if (payload.type === 'over') return;
      const hasFiles = payload.type !== 'leave' && payload.paths.length > 0;
      onHover(hasFiles && payload.type === 'enter');
      if (hasFiles && payload.type === 'drop') onDrop(payload.paths);
    }),
  );
