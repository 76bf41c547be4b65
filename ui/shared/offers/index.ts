export { type Action, runOffered, useOffer } from './registry';
export { shortcutText } from './shortcuts';
