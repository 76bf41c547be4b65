import type { Span } from '@/bindings';
import { isImeKey } from '@/shared/components';
import { isPressed } from '@/shared/offers/shortcuts';
import { signal } from '@/shared/signal';
import { Backdrop } from './backdrop';
import styles from './Editor.module.css';
import {
  type Caret,
  cursors,
  holdStillUnderNotices,
  keepingCursorStill,
  type MountSurface,
  placeAfter,
} from './surface';

const HISTORY_KEYS = [
  ['Mod+Z', 'undo'],
  ['Mod+Shift+Z', 'redo'],
  ['Mod+Y', 'redo'],
] as const;

/** The kinds of input that keys and input methods make, as against pasting, dropping, cutting and undoing. */
const KEYS = /Text$|Composition|LineBreak|Paragraph|ward$/;

/**
 * The system's own text box, which works with any input method. Nothing touches it while the author types: marks are
 * drawn, and places measured, on a copy of the text that lies behind it.
 */
export const mountTextarea: MountSurface = (parent, draft, { label, placeholder, onSelect }) => {
  const box = Object.assign(document.createElement('textarea'), { lang: 'zh-CN', ariaLabel: label, placeholder });
  box.spellcheck = false;
  box.value = draft.text();
  const backdrop = new Backdrop(box.value);
  const frame = Object.assign(document.createElement('div'), { className: styles.plain });
  // One indent serves every line of a text box, so a text that has its own gets none.
  frame.dataset.indented = String(/^[ \t\u3000]/m.test(box.value));
  frame.append(backdrop.element, box);
  parent.append(frame);

  const [tell, watch] = signal<Caret>();
  const listening = new AbortController();
  let composing = false;
  let cause: Caret['cause'] = 'other';
  let told = '';
  let lastText = box.value;
  /** The selection that the next input takes the place of. */
  let replaced: Span | null = null;
  /** While a tool, and not the author, is making the input. */
  let isTool = false;

  const selected = (): Span => ({ from: box.selectionStart, to: box.selectionEnd });
  const head = () => (box.selectionDirection === 'backward' ? box.selectionStart : box.selectionEnd);

  function tellSelection() {
    const span = selected();
    const rect = span.from < span.to && !composing && backdrop.rectOf(span);
    onSelect(rect ? { span, text: box.value.slice(span.from, span.to), rect } : null);
  }

  function moved(why: Caret['cause']) {
    told = JSON.stringify(selected());
    tellSelection();
    tell({ offset: head(), cause: why, composing });
  }

  function place(span: Span) {
    box.setSelectionRange(span.from, span.to);
    backdrop.centre(span.from);
    moved('other');
  }

  function setComposing(now: boolean) {
    composing = now;
    draft.setComposing(now);
    moved('typing');
  }

  function noteKeys(event: Event, text: string) {
    const isKey = !isTool && event instanceof InputEvent && KEYS.test(event.inputType);
    const cut = replaced && replaced.from < replaced.to ? replaced : null;
    const old = lastText;
    draft.keystrokes.note(
      isKey,
      cut,
      () => old,
      () => text,
    );
    replaced = null;
    lastText = text;
  }

  const on = (target: EventTarget, type: string, listener: (event: Event) => void) =>
    target.addEventListener(type, listener, { signal: listening.signal, capture: true });
  // The word being composed may be selected itself, so its selection is the one at its start.
  on(box, 'beforeinput', (event) => {
    if (event instanceof InputEvent && !composing && !event.inputType.includes('Composition')) replaced = selected();
  });
  on(box, 'input', (event) => {
    const text = box.value;
    backdrop.setText(text);
    noteKeys(event, text);
    draft.edit({ text: () => text });
    moved('typing');
  });
  on(box, 'compositionstart', () => {
    replaced = selected();
    setComposing(true);
  });
  // In WebKit the finished word arrives just after the event.
  on(box, 'compositionend', () => {
    composing = false;
    setTimeout(() => setComposing(composing));
  });
  on(box, 'blur', () => {
    composing = false;
    draft.endTyping();
  });
  box.addEventListener('keydown', (event) => {
    cause = 'keys';
    // WebKitGTK gives a text box no keys for its undo history.
    const step = HISTORY_KEYS.find(([shortcut]) => isPressed(shortcut, event));
    if (!step || isImeKey(event)) return;
    event.preventDefault();
    command(step[1]);
  });
  on(box, 'pointerdown', () => (cause = 'other'));
  on(box, 'click', () => {
    if (box.selectionStart === box.selectionEnd) backdrop.markAt(head())?.onClick?.();
  });
  on(document, 'selectionchange', () => {
    if (told !== JSON.stringify(selected())) moved(cause);
  });
  on(document, 'scroll', tellSelection);

  const cursor = cursors.get(draft) ?? 0;
  box.setSelectionRange(cursor, cursor);
  // Chromium announces even this, and it must not pass for the author's moving the cursor.
  told = JSON.stringify(selected());
  if (cursor > 0) backdrop.centre(cursor);

  const focus = () => box.focus({ preventScroll: true });
  function command(name: string, value?: string) {
    focus();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else works with the text box's undo history
    document.execCommand(name, false, value);
  }

  const rectAt = (offset: number) => backdrop.rectOf({ from: offset, to: offset });
  const stopHolding = holdStillUnderNotices(parent);
  draft.applyOutsideEdits = (edits) => {
    const { from, to } = selected();
    const direction = box.selectionDirection;
    const follow = (offset: number) => placeAfter(edits, offset, lastText);
    function change() {
      // Setting the whole value also drops the box's undo history, which would no longer fit.
      box.value = draft.text();
      box.setSelectionRange(follow(from), follow(to), direction);
      backdrop.setText(box.value);
    }
    keepingCursorStill(parent, () => rectAt(head()), change);
    lastText = box.value;
    moved('other');
  };

  return {
    focus,
    undo: () => command('undo'),
    setReadOnly: (readOnly) => void (box.readOnly = readOnly),
    watch,
    rectAt,
    cursor: head,
    characterBox: (offset) => backdrop.rectOf({ from: offset, to: offset + 1 }),
    characterAt: (pointer) => (pointer.target === box && !composing ? backdrop.characterAt(pointer) : null),
    setMarks: (marks) => backdrop.setMarks(marks),
    setForeword: (offset) => backdrop.setForeword(offset),
    setAfterword: (offset) => backdrop.setAfterword(offset),
    place: (offset) => place({ from: offset, to: offset }),
    reveal(span) {
      focus();
      place({ from: span.from, to: span.from });
      backdrop.spotlight(span);
    },
    apply(edits, countAs) {
      const [first, last] = [edits[0], edits.at(-1)];
      if (!first || !last || box.readOnly || composing) return;
      const text = box.value;
      const before = head();
      const parts = edits.map(({ span, insert }, at) => insert + text.slice(span.to, edits[at + 1]?.span.from ?? 0));
      const passed = edits.filter(({ span }) => span.to <= before);
      const after = passed.reduce((at, { span, insert }) => at + insert.length - (span.to - span.from), before);
      box.setSelectionRange(first.span.from, last.span.to);
      isTool = countAs !== 'typing';
      command('insertText', parts.join(''));
      isTool = false;
      box.setSelectionRange(after, after);
      moved('other');
    },
    destroy() {
      draft.setComposing(false);
      stopHolding();
      draft.applyOutsideEdits = null;
      cursors.set(draft, head());
      listening.abort();
      frame.remove();
      onSelect(null);
    },
  };
};
