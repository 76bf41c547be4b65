import { history, historyKeymap, insertNewline, standardKeymap } from '@codemirror/commands';
import { EditorState, type Extension, StateEffect } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { clamp, lineStyles, markClicks, marks, spotlight } from './decorations';
import type { Draft } from './draft';
import type { Mark, MountSurface, TextSelection } from './surface';

const SPOTLIGHT_MS = 2400;

/** Each draft's cursor and undo history, for when the author comes back to it. */
const remembered = new WeakMap<Draft, EditorState>();

/** After a reload the history is dropped: the file may be another chapter by now, which undo must not overwrite. */
function stateFor(draft: Draft, extensions: Extension) {
  const doc = draft.text();
  const last = remembered.get(draft);
  if (last?.doc.toString() === doc) return last.update({ effects: StateEffect.reconfigure.of(extensions) }).state;
  const state = EditorState.create({ doc, extensions });
  return state.update({ selection: { anchor: Math.min(last?.selection.main.head ?? 0, state.doc.length) } }).state;
}

function selectionOf(view: EditorView): TextSelection | null {
  const { from, to, empty } = view.state.selection.main;
  if (empty || view.composing) return null;
  const [start, end] = [view.coordsAtPos(from, 1), view.coordsAtPos(to, -1)];
  if (!start || !end) return null;
  const [left, right] = [Math.min(start.left, end.left), Math.max(start.right, end.right)];
  return {
    span: { from, to },
    text: view.state.sliceDoc(from, to),
    rect: { left, right, top: start.top, bottom: end.bottom },
  };
}

export const mountCodeMirror: MountSurface = (parent, draft, { kind, label, placeholder, onSelect }) => {
  let heldMarks: readonly Mark[] | null = null;
  let spotlightTimer: ReturnType<typeof setTimeout> | undefined;

  const measureSelection = () => view.requestMeasure({ key: onSelect, read: selectionOf, write: onSelect });

  function setMarks(next: readonly Mark[]) {
    heldMarks = view.compositionStarted ? next : null;
    if (!heldMarks) view.dispatch({ effects: marks.set.of(next) });
  }

  function endComposition() {
    // CodeMirror reads the finished word from the page just after the event.
    setTimeout(() => {
      if (view.compositionStarted && view.hasFocus) return;
      draft.setComposing(false);
      if (heldMarks) setMarks(heldMarks);
    }, 30);
  }

  const view: EditorView = new EditorView({
    parent,
    state: stateFor(draft, [
      history(),
      keymap.of([{ key: 'Enter', run: insertNewline, shift: insertNewline }, ...standardKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.scrollMargins.of(() => ({ top: 48, bottom: 96 })),
      EditorView.contentAttributes.of({ lang: 'zh-CN', 'aria-label': label, 'aria-placeholder': placeholder }),
      [marks.field, spotlight.field, markClicks, lineStyles(kind)],
      EditorView.updateListener.of(({ docChanged, selectionSet, geometryChanged, state }) => {
        if (docChanged) draft.edit({ text: () => state.doc.toString() });
        if (selectionSet || geometryChanged) measureSelection();
      }),
      EditorView.domEventObservers({
        compositionstart: () => draft.setComposing(true),
        compositionend: endComposition,
        scroll: measureSelection,
        blur() {
          endComposition();
          draft.saveQuietly();
        },
      }),
    ]),
  });
  const cursor = view.state.selection.main.head;
  const scroll = cursor > 0 ? [EditorView.scrollIntoView(cursor, { y: 'center' })] : [];
  view.dispatch({ effects: [marks.set.of([]), spotlight.set.of(null), ...scroll] });

  return {
    focus: () => view.focus(),
    setMarks,
    reveal(wanted) {
      const span = clamp(wanted, view.state);
      const effects = [spotlight.set.of(span), EditorView.scrollIntoView(span.from, { y: 'center' })];
      view.dispatch({ selection: { anchor: span.from }, effects });
      view.focus();
      clearTimeout(spotlightTimer);
      spotlightTimer = setTimeout(() => {
        if (!view.compositionStarted) view.dispatch({ effects: spotlight.set.of(null) });
      }, SPOTLIGHT_MS);
    },
    destroy() {
      clearTimeout(spotlightTimer);
      remembered.set(draft, view.state);
      view.destroy();
      onSelect(null);
    },
  };
};
