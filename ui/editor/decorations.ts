import { type EditorState, type Range, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import type { Span } from '@/bindings';
import type { Mark, SurfaceOptions } from './surface';

export function clamp({ from, to }: Span, state: EditorState): Span {
  return { from: Math.min(from, state.doc.length), to: Math.min(to, state.doc.length) };
}

/** Decorations that are replaced by an effect, and otherwise move with the text. */
function layer<Value>(draw: (value: Value, state: EditorState) => Range<Decoration>[]) {
  const set = StateEffect.define<Value>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(decorations, { effects, changes, state }) {
      const effect = effects.findLast((each) => each.is(set));
      return effect ? Decoration.set(draw(effect.value, state), true) : decorations.map(changes);
    },
    provide: (self) => EditorView.decorations.from(self),
  });
  return { set, field };
}

export const marks = layer<readonly Mark[]>((all, state) =>
  all.flatMap((mark) => {
    const { from, to } = clamp(mark.span, state);
    if (from >= to) return [];
    const tone = { 'data-tone': mark.tone };
    const dot = Decoration.line({ class: 'cm-marked', attributes: tone }).range(state.doc.lineAt(from).from);
    if (mark.marginOnly) return [dot];
    return [
      dot,
      Decoration.mark({ class: 'cm-mark', attributes: { ...tone, title: mark.label ?? '' }, mark }).range(from, to),
    ];
  }),
);

export const spotlight = layer<Span | null>((span) =>
  span && span.from < span.to ? [Decoration.mark({ class: 'cm-spotlight' }).range(span.from, span.to)] : [],
);

/** Holds one decoration, at the afterword's start. `lineStyles` gives the lines after it theirs. */
export const afterword = layer<number | null>((offset, { doc }) =>
  offset === null
    ? []
    : [Decoration.line({ class: 'cm-afterword-title' }).range(doc.lineAt(Math.min(offset, doc.length)).from)],
);

export function afterwordStart(state: EditorState) {
  const first = state.field(afterword.field).iter();
  return first.value ? first.from : null;
}

const AFTERWORD_LINE = Decoration.line({ class: 'cm-afterword' });
const FOREWORD_TITLE = Decoration.line({ class: 'cm-afterword cm-afterword-title' });

/** The few lines above the story, which look as the afterword does. */
export const foreword = layer<number | null>((end, { doc }) => {
  const count = end === null ? 0 : doc.lineAt(Math.min(end, doc.length)).number;
  return Array.from({ length: count }, (_, at) =>
    (at === 0 ? FOREWORD_TITLE : AFTERWORD_LINE).range(doc.line(at + 1).from),
  );
});

const GAP_LINE = Decoration.line({ class: 'cm-gap' });

export const emptiness = EditorView.contentAttributes.compute(['doc'], ({ doc }) => ({
  class: doc.length === 0 ? 'cm-empty' : '',
}));

export const markClicks = EditorView.domEventHandlers({
  click(event, { state }) {
    const { empty, head } = state.selection.main;
    if (!empty || !(event.target instanceof Element) || !event.target.closest('.cm-mark')) return;
    state.field(marks.field).between(head, head, (_from, _to, { spec }) => (spec as { mark?: Mark }).mark?.onClick?.());
  },
});

const LINE_STYLES: Record<SurfaceOptions['kind'], [RegExp, Decoration][]> = {
  manuscript: [[/^\s/, Decoration.line({ class: 'cm-indented' })]],
  document: [
    [/^#\s/, Decoration.line({ class: 'cm-title' })],
    [/^#{2,6}\s/, Decoration.line({ class: 'cm-heading' })],
    [/^(---|>|<!--)/, Decoration.line({ class: 'cm-aside' })],
  ],
};

export function lineStyles(kind: SurfaceOptions['kind']) {
  const draw = ({ viewport, state }: EditorView) => {
    const lines = [];
    const storyEnd = afterwordStart(state) ?? Infinity;
    for (
      let number = state.doc.lineAt(viewport.from).number;
      number <= state.doc.lineAt(viewport.to).number;
      number++
    ) {
      const line = state.doc.line(number);
      const style = LINE_STYLES[kind].find(([pattern]) => pattern.test(line.text));
      if (style) lines.push(style[1].range(line.from));
      if (line.length === 0 && number > 1 && number < state.doc.lines) lines.push(GAP_LINE.range(line.from));
      if (line.from >= storyEnd) lines.push(AFTERWORD_LINE.range(line.from));
    }
    return Decoration.set(lines);
  };
  return ViewPlugin.define(
    (view) => ({
      lines: draw(view),
      update({ view, changes }: ViewUpdate) {
        this.lines = view.composing ? this.lines.map(changes) : draw(view);
      },
    }),
    { decorations: (plugin) => plugin.lines },
  );
}
