import { useEffect, useMemo } from 'react';
import type { OpenBook } from '@/bindings';
import { nearestRow } from '@/shared/book/chapters';
import { ChapterContext, place, setPlace, usePlace } from '@/shared/book/navigation';
import { onRenumbered, useRenumberings } from '@/shared/book/renumbering';
import { DialogBoundary, Dialogs, PartBoundary, showDialog, StatusBoundary } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { onBookChanged } from '@/shared/shell/events';
import { askAgainOnChange } from '@/shared/shell/queries';
import { forgetHiddenDrafts, forgetUnseenDrafts } from '@/editor/useDraft';
import { keepFollowingCards } from '@/features/bible/cardForm';
import { DoctorDialog } from '@/features/doctor/DoctorDialog';
import { Finder } from '@/features/find/FindPane';
import { RetconPane } from '@/features/retcon/RetconPane';
import { closeRetcon } from '@/features/retcon/shown';
import { followRun } from '@/features/runs/progress';
import { RecoveredDialog } from '@/features/runs/RecoveredDialog';
import { BookCommands } from './BookCommands';
import styles from './Frame.module.css';
import { Rail } from './Rail';
import { screens } from './screens';
import { StatusBar } from './StatusBar';

export function Frame({ book, onLeave }: { book: OpenBook; onLeave: () => void }) {
  const { screen, chapter: wanted } = usePlace();
  const rows = useCommand('chapters', []).data;
  const row = useMemo(() => rows && nearestRow(rows, wanted), [rows, wanted]);

  // Once a chapter is on the desk it stays there, whatever chapters are added after it.
  useEffect(() => {
    if (row && !wanted) setPlace({ ...place(), chapter: row.key });
  }, [row, wanted]);
  useEffect(() => {
    if (book.rescued) showDialog(DoctorDialog, { news: book.rescued });
    else if (book.recovered.length > 0) showDialog(RecoveredDialog, { news: book.recovered });
  }, [book]);
  useEffect(keepFollowingCards, []);
  useEffect(askAgainOnChange, []);
  useEffect(followRun, []);
  useEffect(() => onBookChanged(forgetUnseenDrafts), []);
  // Before the desk turns to a new number, and again for the draft that it leaves behind.
  useEffect(() => onRenumbered(forgetHiddenDrafts), []);
  const renumberings = useRenumberings();
  useEffect(forgetHiddenDrafts, [renumberings]);

  const chapter = row?.key ?? null;
  const shown = screens.find(({ id }) => id === screen);

  return (
    <ChapterContext value={chapter}>
      <div className={styles.frame}>
        <Rail screen={screen} onLeave={onLeave} />
        <DialogBoundary>
          <BookCommands />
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
