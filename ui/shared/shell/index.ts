export { commands } from '@/bindings';
export { useAction, useUndoable } from './actions';
export { asFault } from './fault';
export { type Answer, useCommand } from './queries';
export { offerUndo, redo, undo } from './undo';
export { copyText, toast, toastFault } from './toasts';
