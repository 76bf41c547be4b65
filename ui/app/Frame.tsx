import { useEffect, useMemo } from 'react';
import type { OpenBook } from '@/bindings';
import { nearestRow, sameKey } from '@/shared/book/chapters';
import { ChapterContext, onOpeningChapter, place, setPlace, usePlace } from '@/shared/book/navigation';
import { onRenumbered } from '@/shared/book/renumbering';
import { DialogBoundary, PartBoundary, StatusBoundary } from '@/shared/mishap/Boundaries';
import { Dialogs, showDialog } from '@/shared/mishap/Dialogs';
import { commands, useAction, useCommand } from '@/shared/shell';
import { onBookChanged } from '@/shared/shell/events';
import { askAgainOnChange } from '@/shared/shell/queries';
import { onReverting } from '@/shared/shell/undo';
import { keepAll } from '@/shared/shell/unsaved';
import { forgetHiddenDrafts, forgetUnseenDrafts } from '@/editor/useDraft';
import { keepFollowingCards } from '@/features/bible/cardForm';
import { DoctorDialog } from '@/features/doctor/DoctorDialog';
import { Finder } from '@/features/find/FindPane';
import { RetconPane } from '@/features/retcon/RetconPane';
import { closeRetcon } from '@/features/retcon/shown';
import { readAheadFor } from '@/screens/writing/readAhead';
import { BookCommands } from './BookCommands';
import styles from './Frame.module.css';
import { Rail } from './Rail';
import { screens } from './screens';
import { StatusBar } from './StatusBar';

export function Frame({ book, onLeave }: { book: OpenBook; onLeave: () => void }) {
  const { screen, chapter: wanted } = usePlace();
  const rows = useCommand('chapters', []).data;
  const row = useMemo(() => rows && nearestRow(rows, wanted), [rows, wanted]);
  const { run: leave } = useAction(
    () => {
      onLeave();
      return commands.closeBook();
    },
    { first: keepAll },
  );
  const toShelf = () => leave();

  // Once a chapter is on the desk it stays there, whatever chapters are added after it.
  useEffect(() => {
    if (row && !wanted) setPlace({ ...place(), chapter: row.key });
  }, [row, wanted]);
  useEffect(() => {
    if (book.rescued) showDialog(DoctorDialog, { news: book.rescued });
  }, [book]);
  useEffect(keepFollowingCards, []);
  useEffect(() => onOpeningChapter((chapter) => void readAheadFor(chapter)), []);
  useEffect(askAgainOnChange, []);
  useEffect(() => onBookChanged(forgetUnseenDrafts), []);
  useEffect(() => onRenumbered(forgetHiddenDrafts), []);

  const chapter = row?.key ?? null;

  // The chapter on the desk stays there when an undo renumbers it, unless the author has turned to another meanwhile.
  useEffect(
    () =>
      onReverting((reverting) => {
        const follow = async () => {
          const { shift } = await reverting;
          if (!shift || !chapter) return;
          forgetHiddenDrafts();
          const moved = await commands.keyAfter(shift, chapter);
          if (sameKey(chapter, place().chapter)) setPlace({ ...place(), chapter: moved, passage: null });
        };
        // Whoever asked for the undo reports its failure.
        follow().catch(() => undefined);
      }),
    [chapter],
  );
  const shown = screens.find(({ id }) => id === screen);

  return (
    <ChapterContext value={chapter}>
      <div className={styles.frame}>
        <Rail screen={screen} toShelf={toShelf} />
        <DialogBoundary>
          <BookCommands onLeave={toShelf} />
        </DialogBoundary>
        <Dialogs />
        <main className={styles.screen}>
          <DialogBoundary onClose={closeRetcon}>
            <RetconPane />
          </DialogBoundary>
          <DialogBoundary>
            <Finder />
          </DialogBoundary>
          <PartBoundary subject={place()}>{shown && <shown.Screen />}</PartBoundary>
        </main>
        <StatusBoundary className={styles.status}>
          <StatusBar row={row} />
        </StatusBoundary>
      </div>
    </ChapterContext>
  );
}
