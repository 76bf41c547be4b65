export { commands } from '../bindings';
export { useAction, useUndo } from './actions';
export { asFault } from './fault';
export { type Answer, useCommand } from './queries';
