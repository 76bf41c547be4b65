import type { Span, TextEdit } from '@/bindings';
import type { Tone } from '@/shared/components';
import type { Draft } from './draft';
import styles from './Editor.module.css';

export const SPOTLIGHT_MS = 2400;

/** An underline, with a dot in the margin beside its paragraph. */
export interface Mark {
  span: Span;
  tone: Tone;
  /** Leaves the text itself plain. */
  marginOnly?: boolean;
  /** Shown on hover. */
  label?: string;
  onClick?: () => void;
}

/** A place in the window. */
export type Rect = Record<'left' | 'top' | 'right' | 'bottom', number>;

/** Told whenever the cursor moves, the text changes, or an input method starts or ends a word. */
export interface Caret {
  offset: number;
  cause: 'typing' | 'keys' | 'other';
  composing: boolean;
}

export interface TextSelection {
  span: Span;
  text: string;
  rect: Rect;
}

export interface SurfaceOptions {
  /** Prose gets its first-line indent, and a document its Markdown headings. */
  kind: 'manuscript' | 'document';
  label: string;
  placeholder: string;
  onSelect: (selection: TextSelection | null) => void;
}

/** All that the app asks of a text box. It owns the text, and reports to its draft. */
export interface Surface {
  focus(): void;
  reveal(span: Span): void;
  setMarks(marks: readonly Mark[]): void;
  /** Sets apart the lines from the top to here. */
  setForeword(offset: number | null): void;
  /** Sets apart the lines from here to the end. */
  setAfterword(offset: number | null): void;
  setReadOnly(readOnly: boolean): void;
  /** Puts the cursor here, and in view. */
  place(offset: number): void;
  /** Makes edits, given in reading order, as one step of undo. A text that is read-only or being composed stays. */
  apply(edits: readonly TextEdit[], countAs?: 'typing'): void;
  undo(): void;
  rectAt(offset: number): Rect | null;
  cursor(): number;
  characterBox(offset: number): Rect | null;
  /** The offset of the character under the pointer. None beside the text, or while a word is being composed. */
  characterAt(pointer: PointerEvent): number | null;
  /** Returns the way to stop. */
  watch(listener: (caret: Caret) => void): () => void;
  destroy(): void;
}

export type MountSurface = (parent: HTMLElement, draft: Draft, options: SurfaceOptions) => Surface;

/** Where each draft's cursor was when its text box last closed, of whichever kind that was. */
export const cursors = new WeakMap<Draft, number>();

/** Where a cursor belongs after edits made elsewhere. New words at its very place come after it, whole lines before. */
export function placeAfter(edits: readonly TextEdit[], offset: number, text: string) {
  const startsLine = offset === 0 || text[offset - 1] === '\n';
  let place = offset;
  for (const { span, insert } of edits) {
    const isLineAbove = span.to === offset && startsLine && insert.endsWith('\n');
    if (span.from < offset || isLineAbove) place += insert.length - (Math.min(span.to, offset) - span.from);
  }
  return place;
}

const scrollerOf = (parent: HTMLElement) => parent.closest(`.${styles.scroller}`);

/** Makes a change to the text, and scrolls so that the cursor, if it is in sight, stays at its height in the window. */
export function keepingCursorStill(parent: HTMLElement, cursorBox: () => Rect | null, change: () => void) {
  const scroller = scrollerOf(parent);
  const before = cursorBox();
  change();
  const after = cursorBox();
  if (!scroller || !before || !after) return;
  const { top, bottom } = scroller.getBoundingClientRect();
  if (top < before.bottom && before.top < bottom) scroller.scrollTop += after.top - before.top;
}

/** A notice that comes or goes above the sheet must not push the line being typed about. Returns the way to stop. */
export function holdStillUnderNotices(parent: HTMLElement) {
  const scroller = scrollerOf(parent);
  let top: number | undefined;
  const observer = new ResizeObserver(() => {
    if (!scroller) return;
    const now = scroller.getBoundingClientRect().top;
    if (scroller.scrollTop > 0) scroller.scrollTop += now - (top ?? now);
    top = now;
  });
  if (scroller) observer.observe(scroller);
  return () => observer.disconnect();
}

export const isUnder = ({ x, y }: PointerEvent, box: Rect | null) =>
  box !== null && box.left <= x && x < box.right && box.top <= y && y < box.bottom;
