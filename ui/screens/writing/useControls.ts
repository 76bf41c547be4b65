import { useEffect, useMemo, useRef } from 'react';
import type { Span } from '@/bindings';
import { commands } from '@/shared/shell';
import type { Mark, Surface } from '@/editor';
import type { Draft } from '@/editor/draft';
import { useDraftState } from '@/editor/useDraft';

/** Blank lines typed above the first paragraph are not saved, so the book's offsets start after them. */
export const unsavedTop = (draft: Draft) => /^\s*\n/.exec(draft.text())?.[0].length ?? 0;

export const moved = ({ from, to }: Span, by: number) => ({
  from: Math.max(0, from + by),
  to: Math.max(0, to + by),
});

function draw(marks: readonly Mark[], draft: Draft, surface: Surface | null) {
  const top = unsavedTop(draft);
  surface?.setMarks(marks.map((mark) => ({ ...mark, span: moved(mark.span, top) })));
}

/** What the panel may do to the editor. It outlasts the text box, so that a new one need not draw the panel again. */
export function useControls(draft: Draft, surface: Surface | null) {
  const box = useRef({ draft, surface });
  const caret = useRef<number | null>(null);
  const marked = useRef<readonly Mark[]>([]);
  useEffect(() => {
    box.current = { draft, surface };
    caret.current = null;
    return surface?.watch(({ offset }) => (caret.current = offset));
  }, [draft, surface]);
  const { revision } = useDraftState(draft);
  useEffect(() => {
    if (marked.current.length > 0) draw(marked.current, draft, surface);
  }, [draft, surface, revision]);

  return useMemo(() => {
    // An action may end after the author has turned to another chapter.
    const own = () => (box.current.draft === draft ? box.current.surface : null);
    return {
      flush: () => draft.settle(),
      text: () => draft.text().slice(unsavedTop(draft)),
      cursor: () => Math.max(0, (caret.current ?? draft.text().length) - unsavedTop(draft)),
      reveal: (span: Span) => own()?.reveal(moved(span, unsavedTop(draft))),
      setMarks(marks: readonly Mark[]) {
        marked.current = marks;
        draw(marks, draft, own());
      },
      putGenerated(span: Span, insert: string, count: number) {
        const target = own();
        const before = draft.text();
        target?.apply([{ span: moved(span, unsavedTop(draft)), insert }]);
        const after = draft.text();
        if (after !== before) commands.countGenerated(count).catch(console.error);
        draft.saveQuietly();
        return () => {
          if (after !== before && draft.text() === after) target?.undo();
        };
      },
    };
  }, [draft]);
}
