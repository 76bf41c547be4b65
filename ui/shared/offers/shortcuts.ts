export const onMac = navigator.userAgent.includes('Macintosh');

const KEY_SIGNS: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };
const MAC_SIGNS: Record<string, string> = { Mod: '⌘', Shift: '⇧', Alt: '⌥' };
const PUNCTUATION: Record<string, string> = { Comma: ',', Period: '.', Slash: '/', Minus: '-', Equal: '=' };

/** A shortcut as the system would print it. */
export function shortcutText(shortcut: string) {
  const parts = shortcut.split('+').map((part) => KEY_SIGNS[part] ?? part);
  return onMac ? parts.map((part) => MAC_SIGNS[part] ?? part).join('') : parts.join('+').replace('Mod', 'Ctrl');
}

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** A Latin letter is taken as the layout names it; other keys by their place, since Shift and Option rename them. */
export function keyOf({ key, code }: Press) {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? PUNCTUATION[code] ?? key;
}

export function isPressed(shortcut: string, press: Press) {
  const parts = shortcut.split('+');
  const [mod, other] = onMac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  return (
    parts.at(-1) === keyOf(press) &&
    !other &&
    mod === parts.includes('Mod') &&
    press.shiftKey === parts.includes('Shift') &&
    press.altKey === parts.includes('Alt')
  );
}
