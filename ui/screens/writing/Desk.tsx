import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { ChapterRow, Span } from '@/bindings';
import { keyId } from '@/shared/book/chapters';
import { usePlace } from '@/shared/book/navigation';
import { PartBoundary } from '@/shared/components';
import { memoized } from '@/shared/words';
import { Editor, type Surface, type TextSelection, useDraft } from '@/editor';
import { ManuscriptContext } from '@/editor/manuscript';
import { showPassage } from '@/editor/passage';
import { EditGuard, useLock } from '@/features/serial/EditGuard';
import { ChapterHeading } from './ChapterHeading';
import { Panel } from './panel/Panel';
import { useReadAhead } from './readAhead';
import { shareCursor } from './reshape/cursor';
import { Sheet } from './sheet/Sheet';
import { useBookmark } from './sheet/useBookmark';
import { chapterSource, draftId } from './source';
import { moved, unsavedTop, useControls } from './useControls';
import { t } from './words';

const MemoPanel = memoized(Panel);

export function Desk({ row }: { row: ChapterRow }) {
  const { passage } = usePlace();
  const chapter = row.key;
  const draft = useDraft(draftId(chapter), chapterSource(chapter));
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
  const arrive = useEffectEvent((surface: Surface, passage: Span | null) => {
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
        <EditGuard row={row} locked={locked} onUnlock={unlockToType}>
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
        </EditGuard>
      </Sheet>
      <aside className="panel">
        <PartBoundary subject={keyId(chapter)}>
          <MemoPanel />
        </PartBoundary>
      </aside>
    </ManuscriptContext>
  );
}
