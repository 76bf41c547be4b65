import { type ChangeId, commands, type Reversal } from '@/bindings';
import { t } from '../words';
import { askAgain } from './queries';
import { toast, toastFault } from './toasts';
import { flushAll } from './unsaved';
import { noteWait } from './waits';

/** Says what an undo or a redo did, and offers the way back. */
async function report({ change: { id, cause, undone } }: Reversal) {
  await askAgain();
  const news = (undone ? t.undone : t.redone)(t.say(cause.label));
  toast(news, { label: undone ? t.redo : t.undo, run: () => revert(id) });
}

const run = (command: () => Promise<Reversal>) => void noteWait(flushAll().then(command)).then(report, toastFault);

export const revert = (id: ChangeId) => run(() => commands.revert(id));
export const undo = () => run(commands.undo);
export const redo = () => run(commands.redo);

/** A toast whose button takes back this change and no other. */
export const offerUndo = (news: string, change: ChangeId | null) =>
  toast(news, change === null ? undefined : { label: t.undo, run: () => revert(change) });
