import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { ChapterRow } from '../bindings';
import { Editor, type Mark, type Surface, type TextSelection, type TextSpan, useDraft } from '../editor';
import type { Draft } from '../editor/draft';
import { showPassage } from '../find/passage';
import { useNavigation } from '../frame/navigation';
import { Panel } from '../panel/Panel';
import { noteGenerated } from '../serial/pasted';
import { useLock, Watched } from '../serial/Watched';
import { useWords } from '../words';
import { ChapterHeading } from './ChapterHeading';
import { keyId } from './chapters';
import { Sheet } from './sheet/Sheet';
import { useBookmark } from './sheet/useBookmark';
import { ManuscriptContext } from './manuscript';
import { shareCursor } from './reshape/cursor';
import { chapterSource } from './source';
import { words } from './words';
import styles from './WritingScreen.module.css';

/** Blank lines typed above the first paragraph are not saved, so the book's offsets start after them. */
const unsavedTop = (draft: Draft) => /^\s*\n/.exec(draft.text())?.[0].length ?? 0;

const moved = ({ from, to }: TextSpan, by: number) => ({ from: Math.max(0, from + by), to: Math.max(0, to + by) });

export function Desk({ row }: { row: ChapterRow }) {
  const t = useWords(words);
  const { openChapter, passage } = useNavigation();
  const chapter = row.key;
  const draft = useDraft(`chapter ${keyId(chapter)}`, chapterSource(chapter, openChapter));
  const [surface, setSurface] = useState<Surface | null>(null);
  const [selection, setSelection] = useState<TextSelection | null>(null);
  const { locked, unlock } = useLock(row);
  const caret = useRef<number | null>(null);
  useEffect(() => {
    caret.current = null;
    return surface?.watch(({ offset }) => (caret.current = offset));
  }, [surface]);

  const controls = useMemo(
    () => ({
      flush: () => draft.flush(),
      text: () => draft.text().slice(unsavedTop(draft)),
      cursor: () => Math.max(0, (caret.current ?? draft.text().length) - unsavedTop(draft)),
      reveal: (span: TextSpan) => surface?.reveal(moved(span, unsavedTop(draft))),
      setMarks: (marks: readonly Mark[]) => {
        const top = unsavedTop(draft);
        surface?.setMarks(marks.map((mark) => ({ ...mark, span: moved(mark.span, top) })));
      },
    }),
    [draft, surface],
  );
  const manuscript = useMemo(() => {
    const inBody = selection && { ...selection, span: moved(selection.span, -unsavedTop(draft)) };
    function putGenerated(span: TextSpan, insert: string, count: number) {
      const before = draft.text();
      surface?.apply([{ span: moved(span, unsavedTop(draft)), insert }]);
      const after = draft.text();
      if (after !== before) noteGenerated(chapter, count);
      draft.saveQuietly();
      return () => {
        if (after !== before && draft.text() === after) surface?.undo();
      };
    }
    return { chapter, selection: inBody, putGenerated, locked, unlock, ...controls };
  }, [chapter, draft, surface, selection, locked, unlock, controls]);

  useEffect(() => shareCursor(chapter, controls.cursor), [chapter, controls]);

  function unlockToType() {
    unlock();
    surface?.focus();
  }

  useBookmark(chapter, surface, passage !== null);
  const arrive = useEffectEvent((surface: Surface, passage: TextSpan | null) => {
    if (passage) showPassage(surface, passage);
    else if (draft.text() === '' && !document.activeElement?.matches('input, textarea')) surface.focus();
  });
  useEffect(() => {
    if (surface) arrive(surface, passage);
  }, [surface, passage]);
  // For the benchmark, which cannot watch a window that is still starting.
  useEffect(() => {
    if (surface && performance.getEntriesByName('editable').length === 0) performance.mark('editable');
  }, [surface]);

  return (
    <ManuscriptContext value={manuscript}>
      <Sheet row={row} draft={draft} surface={surface} selected={selection?.span}>
        <Watched row={row} locked={locked} onUnlock={unlockToType}>
          {(status) => (
            <Editor
              readOnly={locked}
              draft={draft}
              kind="manuscript"
              label={t.manuscript}
              placeholder={t.placeholder}
              header={
                <ChapterHeading
                  key={keyId(chapter)}
                  row={row}
                  draft={draft}
                  readOnly={locked}
                  onDone={() => surface?.focus()}
                >
                  {status}
                </ChapterHeading>
              }
              onSurface={setSurface}
              onSelect={setSelection}
            />
          )}
        </Watched>
      </Sheet>
      <aside className={styles.panel}>
        <Panel />
      </aside>
    </ManuscriptContext>
  );
}
