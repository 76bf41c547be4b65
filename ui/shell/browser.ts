/** A webview would reload on F5, dropping unsaved words, and offers the same in its own context menu. */
export function blockBrowserHabits() {
  addEventListener('keydown', (event) => {
    const reloads = event.key === 'F5' || ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'r');
    if (reloads) event.preventDefault();
  });
  addEventListener('contextmenu', (event) => {
    const inText = event.target instanceof Element && event.target.closest('input, textarea, [contenteditable]');
    if (!inText) event.preventDefault();
  });
}
