import { history, insertNewline, isolateHistory, redo, standardKeymap, undo } from '@codemirror/commands';
import { Compartment, EditorState, type Extension, StateEffect, Transaction } from '@codemirror/state';
import { EditorView, keymap, type ViewUpdate } from '@codemirror/view';
import { signal } from '@/shared/signal';
import {
  afterword,
  afterwordStart,
  clamp,
  emptiness,
  foreword,
  lineStyles,
  markClicks,
  marks,
  spotlight,
} from './decorations';
import type { Draft } from './draft';
import type { Keystrokes } from './keystrokes';
import {
  type Caret,
  cursors,
  holdStillUnderNotices,
  isUnder,
  keepingCursorStill,
  type Mark,
  type MountSurface,
  placeAfter,
  SPOTLIGHT_MS,
  type TextSelection,
} from './surface';

/** Each draft's undo history, for when the author comes back to it. */
const remembered = new WeakMap<Draft, EditorState>();

/** CodeMirror turns it off, which makes some builds of WebView2 drop Chinese punctuation. Only macOS would correct. */
const AUTOCORRECT: Record<string, string> = navigator.userAgent.includes('Windows') ? { autocorrect: 'on' } : {};

/** CodeMirror's own list would undo on Ctrl+U, which authors know as Word's underline. */
const HISTORY_KEYS = [
  { key: 'Mod-z', run: undo, preventDefault: true },
  { key: 'Mod-y', run: redo, preventDefault: true },
  { key: 'Mod-Shift-z', run: redo, preventDefault: true },
];

const KEYS = ['input.type', 'input.complete', 'delete.backward', 'delete.forward'];

function noteKeys(keystrokes: Keystrokes, change: Transaction) {
  const isKey = KEYS.some((event) => change.isUserEvent(event));
  const { doc, selection } = change.startState;
  const isMidWord = change.isUserEvent('input.type.compose') && !change.isUserEvent('input.type.compose.start');
  const replaced = selection.main.empty || isMidWord ? null : selection.main;
  keystrokes.note(
    isKey,
    replaced,
    () => doc.toString(),
    () => change.newDoc.toString(),
  );
}

/** After a reload the history is dropped: the file may be another chapter by now, which undo must not overwrite. */
function stateFor(draft: Draft, extensions: Extension) {
  const doc = draft.text();
  const last = remembered.get(draft);
  const state =
    last?.doc.toString() === doc
      ? last.update({ effects: StateEffect.reconfigure.of(extensions) }).state
      : EditorState.create({ doc, extensions });
  return state.update({ selection: { anchor: Math.min(cursors.get(draft) ?? 0, state.doc.length) } }).state;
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

function causeOf({ transactions }: ViewUpdate): Caret['cause'] {
  const some = (event: string) => transactions.some((each) => each.isUserEvent(event));
  if (some('input') || some('delete')) return 'typing';
  return some('select') && !some('select.pointer') ? 'keys' : 'other';
}

export const mountCodeMirror: MountSurface = (parent, draft, { kind, label, placeholder, onSelect }) => {
  let heldMarks: readonly Mark[] | null = null;
  let spotlightTimer: ReturnType<typeof setTimeout> | undefined;
  const lock = new Compartment();
  const [tell, watch] = signal<Caret>();

  const moved = (cause: Caret['cause']) =>
    tell({ offset: view.state.selection.main.head, cause, composing: view.compositionStarted });
  const measureSelection = () => view.requestMeasure({ key: onSelect, read: selectionOf, write: onSelect });

  function setMarks(next: readonly Mark[]) {
    heldMarks = view.compositionStarted ? next : null;
    // Each part of the panel sets its marks as it comes and goes, mostly to none, and a dispatch lays the page out.
    const staysBare = next.length === 0 && view.state.field(marks.field).size === 0;
    if (!heldMarks && !staysBare) view.dispatch({ effects: marks.set.of(next) });
  }

  function endComposition() {
    // CodeMirror reads the finished word from the page just after the event.
    setTimeout(() => {
      if (view.compositionStarted && view.hasFocus) return;
      draft.setComposing(false);
      if (heldMarks) setMarks(heldMarks);
      if (view.hasFocus) moved('typing');
    }, 30);
  }

  const view: EditorView = new EditorView({
    parent,
    state: stateFor(draft, [
      history(),
      keymap.of([{ key: 'Enter', run: insertNewline, shift: insertNewline }, ...standardKeymap, ...HISTORY_KEYS]),
      EditorView.lineWrapping,
      EditorView.scrollMargins.of(() => ({ top: 48, bottom: 96 })),
      EditorView.contentAttributes.of({ lang: 'zh-CN', 'aria-label': label, 'aria-placeholder': placeholder }),
      EditorView.contentAttributes.of(AUTOCORRECT),
      [
        marks.field,
        spotlight.field,
        foreword.field,
        afterword.field,
        emptiness,
        markClicks,
        lineStyles(kind),
        lock.of([]),
      ],
      EditorView.updateListener.of((update) => {
        const { docChanged, selectionSet, geometryChanged, state } = update;
        const own = update.transactions.filter((each) => each.docChanged && !each.annotation(Transaction.remote));
        own.forEach((change) => noteKeys(draft.keystrokes, change));
        // WebKit does not announce the end of every composition.
        if (own.length > 0 && !update.view.compositionStarted) draft.setComposing(false);
        if (own.length > 0) draft.edit({ text: () => state.doc.toString() });
        if (selectionSet || geometryChanged) measureSelection();
        if (docChanged || selectionSet) moved(causeOf(update));
      }),
      EditorView.domEventObservers({
        compositionstart() {
          draft.setComposing(true);
          tell({ offset: view.state.selection.main.head, cause: 'other', composing: true });
        },
        compositionend: endComposition,
        scroll: measureSelection,
        blur() {
          draft.endTyping();
          endComposition();
        },
      }),
    ]),
  });
  const cursor = view.state.selection.main.head;
  const scroll = cursor > 0 ? [EditorView.scrollIntoView(cursor, { y: 'center' })] : [];
  if (cursors.has(draft)) view.dispatch({ effects: [marks.set.of([]), spotlight.set.of(null), ...scroll] });

  const stopHolding = holdStillUnderNotices(parent);
  draft.applyOutsideEdits = (edits) => {
    const { doc, selection } = view.state;
    const follow = (offset: number) => placeAfter(edits, offset, doc.toString());
    const change = {
      changes: edits.map(({ span, insert }) => ({ ...span, insert })),
      selection: { anchor: follow(selection.main.anchor), head: follow(selection.main.head) },
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    };
    const cursorBox = () => view.coordsAtPos(view.state.selection.main.head);
    keepingCursorStill(parent, cursorBox, () => view.dispatch(change));
  };

  return {
    focus: () => view.focus(),
    setMarks,
    watch,
    rectAt: (offset) => view.coordsAtPos(Math.min(offset, view.state.doc.length)),
    cursor: () => view.state.selection.main.head,
    characterBox: (offset) => view.coordsForChar(offset),
    characterAt(pointer) {
      const isOurs = pointer.target instanceof Node && view.contentDOM.contains(pointer.target);
      const gap = isOurs && !view.compositionStarted ? view.posAtCoords(pointer) : null;
      if (gap === null) return null;
      return [gap, gap - 1].find((offset) => offset >= 0 && isUnder(pointer, view.coordsForChar(offset))) ?? null;
    },
    setForeword(offset) {
      const hasOrHadOne = offset !== null || view.state.field(foreword.field).size > 0;
      if (hasOrHadOne && !view.compositionStarted) view.dispatch({ effects: foreword.set.of(offset) });
    },
    setAfterword(offset) {
      const isNew = offset !== afterwordStart(view.state);
      if (isNew && !view.compositionStarted) view.dispatch({ effects: afterword.set.of(offset) });
    },
    setReadOnly(readOnly) {
      if (readOnly === view.state.readOnly) return;
      // Only a page that is not editable keeps an input method from starting. It can still take the focus.
      const locked = [
        EditorState.readOnly.of(true),
        EditorView.editable.of(false),
        EditorView.contentAttributes.of({ tabindex: '0' }),
      ];
      view.dispatch({ effects: lock.reconfigure(readOnly ? locked : []) });
    },
    place(offset) {
      const anchor = Math.min(offset, view.state.doc.length);
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    },
    apply(edits, countAs) {
      if (view.state.readOnly || view.compositionStarted) return;
      const changes = view.state.changes(edits.map(({ span, insert }) => ({ ...span, insert })));
      const anchor = changes.mapPos(view.state.selection.main.head, 1);
      const userEvent = countAs && 'input.complete';
      view.dispatch({ changes, selection: { anchor }, userEvent, annotations: isolateHistory.of('full') });
      view.focus();
    },
    undo() {
      undo(view);
      view.focus();
    },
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
      draft.setComposing(false);
      stopHolding();
      draft.applyOutsideEdits = null;
      cursors.set(draft, view.state.selection.main.head);
      remembered.set(draft, view.state);
      view.destroy();
      onSelect(null);
    },
  };
};
