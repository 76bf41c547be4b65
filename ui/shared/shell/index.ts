export { commands } from '@/bindings';
export { useAction, useUndoable } from './actions';
export { asFault } from './fault';
export { type Answer, useCommand } from './queries';
export { useUndo } from './undo';
export { toast, toastFault } from './toasts';
