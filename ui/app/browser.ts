import { keyOf, onMac } from '@/shared/offers/shortcuts';

/** With Ctrl: select all, copy, paste, cut, redo and undo, which every text field leaves to the webview. */
const EDITING = /^[ACVXYZ]$/;

/**
 * WebView2 keeps a browser's keys: F5 reloads and drops unsaved words, Ctrl+P prints the window, Ctrl+J lists downloads.
 * They differ between versions, so this names the few that are wanted. The webview of macOS has none.
 */
function isBrowserKey(event: KeyboardEvent) {
  // Alt+F4 is the system's, and Ctrl+Alt types letters on some keyboards.
  if (onMac || event.altKey) return false;
  const key = keyOf(event);
  if (event.ctrlKey && /^[A-Z]$/.test(key)) return !EDITING.test(key);
  // F10 opens menus.
  return /^(F\d+|Browser\w+)$/.test(key) && key !== 'F10';
}

/** The app's own shortcuts are heard before this. The webview's context menu would offer to reload, too. */
export function blockBrowserHabits() {
  addEventListener('keydown', (event) => {
    if (isBrowserKey(event)) event.preventDefault();
  });
  addEventListener('contextmenu', (event) => {
    const inText = event.target instanceof Element && event.target.closest('input, textarea, [contenteditable]');
    if (!inText) event.preventDefault();
  });
}
