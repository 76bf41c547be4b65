import { listen } from '@tauri-apps/api/event';
import { getCurrentWebview } from '@tauri-apps/api/webview';
import { getCurrentWindow } from '@tauri-apps/api/window';
import type { Changed, Event, ModelProgress } from '@/bindings';
import { signal } from '../signal';

/** Tauri subscribes asynchronously, while an effect must clean up at once. */
const stopper = (subscribing: Promise<() => void>) => () => void subscribing.then((stop) => stop());

type News = { [Each in Event as Each['name']]: Each['news'] };

const [tellEvent, onEvent] = signal<Event>();
const [tellChange, onChange] = signal<Changed>();
const noted = new Set<number>();
let listening: Promise<unknown> | undefined;

/** A command's change comes twice, in its answer and as an event, in either order. */
export function noteChange(changed: Changed) {
  if (noted.has(changed.serial)) return;
  noted.add(changed.serial);
  tellChange(changed);
}

/** All share one subscription: listeners come and go with each chapter, and Tauri's cost a command each way. */
function startListening() {
  listening ??= listen<Event>('event', ({ payload }) =>
    payload.name === 'book_changed' ? noteChange(payload.news) : tellEvent(payload),
  );
}

export function onBookChanged(act: (changed: Changed) => void) {
  startListening();
  return onChange(act);
}

function on<Name extends keyof News>(name: Name) {
  return (act: (news: News[Name]) => void) => {
    startListening();
    return onEvent((event) => event.name === name && act(event.news as News[Name]));
  };
}

export const onMenuChosen = on('menu_chosen');
export const onBackupFailed = on('backup_failed');
export const onModelEnded = on('model_ended');
export const onImportProgress = on('import_advanced');

export const onModelAdvanced = (job: string, act: (progress: ModelProgress) => void) =>
  on('model_advanced')((news) => news.job === job && act(news.progress));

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
