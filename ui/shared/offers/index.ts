export { type Action, useOffer } from './registry';
export { shortcutText } from './shortcuts';
