import type { KeyboardEvent as ReactKeyboardEvent } from 'react';

const IME_KEY_CODE = 229;

/** Whether a key press belongs to the input method, whose Enter and Escape must neither submit nor close. */
export function isImeKey(event: KeyboardEvent | ReactKeyboardEvent): boolean {
  const native = 'nativeEvent' in event ? event.nativeEvent : event;
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- WebKit ends the composition before its last key arrives
  return native.isComposing || native.keyCode === IME_KEY_CODE;
}

/** A key handler for an Enter that the author meant for us. */
export const onEnter = (act: () => void) => (event: ReactKeyboardEvent) => {
  if (event.key !== 'Enter' || isImeKey(event)) return;
  event.preventDefault();
  act();
};
