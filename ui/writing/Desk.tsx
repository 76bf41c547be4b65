import { memo, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { ChapterRow } from '../bindings';
import { Editor, type Surface, type TextSelection, type TextSpan, useDraft } from '../editor';
import { showPassage } from '../find/passage';
import { useNavigation } from '../frame/navigation';
import { PartBoundary } from '../mishap/Boundaries';
import { Panel } from '../panel/Panel';
import { useLock, Watched } from '../serial/Watched';
import { useWords } from '../words';
import { ChapterHeading } from './ChapterHeading';
import { keyId } from './chapters';
import { Sheet } from './sheet/Sheet';
import { useBookmark } from './sheet/useBookmark';
import { ManuscriptContext } from './manuscript';
import { useReadAhead } from './readAhead';
import { shareCursor } from './reshape/cursor';
import { chapterSource, draftId } from './source';
import { moved, unsavedTop, useControls } from './useControls';
import { words } from './words';
import styles from './WritingScreen.module.css';

const StillPanel = memo(Panel);

export function Desk({ row }: { row: ChapterRow }) {
  const t = useWords(words);
  const { openChapter, passage } = useNavigation();
  const chapter = row.key;
  const draft = useDraft(draftId(chapter), chapterSource(chapter, openChapter));
  useReadAhead();
  const [surface, setSurface] = useState<Surface | null>(null);
  const [selection, setSelection] = useState<TextSelection | null>(null);
  const { locked, unlock } = useLock(row);
  const controls = useControls(draft, surface);
  const manuscript = useMemo(() => {
    const inBody = selection && { ...selection, span: moved(selection.span, -unsavedTop(draft)) };
    return { chapter, selection: inBody, locked, unlock, ...controls };
  }, [chapter, draft, selection, locked, unlock, controls]);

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
        <PartBoundary subject={keyId(chapter)}>
          <StillPanel />
        </PartBoundary>
      </aside>
    </ManuscriptContext>
  );
}
