import { useCallback, useEffect, useMemo, useState } from 'react';
import type { ChapterKey, OpenBook, Span } from '@/bindings';
import { nearestRow, sameKey } from '@/shared/book/chapters';
import { NavigationContext } from '@/shared/book/navigation';
import { onRenumbered } from '@/shared/book/renumbering';
import { DialogBoundary, PartBoundary, StatusBoundary } from '@/shared/mishap/Boundaries';
import { commands, useAction, useCommand } from '@/shared/shell';
import { onBookChanged } from '@/shared/shell/events';
import { askAgainOnChange } from '@/shared/shell/queries';
import { onReverting } from '@/shared/shell/undo';
import { keepAll } from '@/shared/shell/unsaved';
import { forgetHiddenDrafts, forgetUnseenDrafts } from '@/editor/useDraft';
import { Finder } from '@/features/find/Finder';
import { useImport } from '@/features/import/context';
import { Renamer } from '@/features/rename/Renamer';
import { closeRetcon } from '@/features/retcon/asking';
import { RetconPane } from '@/features/retcon/RetconPane';
import { setOutFor } from '@/screens/writing/readAhead';
import { BookCommands } from './BookCommands';
import styles from './Frame.module.css';
import { Rail } from './Rail';
import { screens } from './screens';
import { StatusBar } from './StatusBar';

interface Place {
  screen: string;
  chapter: ChapterKey | null;
  passage: Span | null;
}

export function Frame({ book, onLeave }: { book: OpenBook; onLeave: () => void }) {
  const [place, setPlace] = useState<Place>({ screen: 'writing', chapter: book.last_chapter, passage: null });
  const rows = useCommand('chapters', []).data;
  const row = useMemo(() => rows && nearestRow(rows, place.chapter), [rows, place.chapter]);
  const { run: leave } = useAction(
    () => {
      onLeave();
      return commands.closeBook();
    },
    { first: keepAll },
  );
  const toShelf = () => leave();

  // Once a chapter is on the desk it stays there, whatever chapters are added after it.
  if (row && !place.chapter) setPlace({ ...place, chapter: row.key });

  const { arrival } = useImport();
  const [arrived, setArrived] = useState(arrival);
  if (arrival !== arrived) {
    setArrived(arrival);
    setPlace({ screen: 'writing', chapter: arrival, passage: null });
  }

  useEffect(askAgainOnChange, []);
  useEffect(() => onBookChanged(forgetUnseenDrafts), []);
  useEffect(() => onRenumbered(forgetHiddenDrafts), []);

  const go = useCallback((screen: string) => setPlace((now) => ({ ...now, screen, passage: null })), []);
  const openChapter = useCallback(function open(wanted: ChapterKey | number, passage?: Span) {
    const chapter = typeof wanted === 'number' ? { number: wanted, extra: 0 } : wanted;
    void setOutFor(chapter, open);
    setPlace({ screen: 'writing', chapter, passage: passage ?? null });
    commands.rememberChapter(chapter).catch(console.error);
  }, []);
  const chapter = row?.key ?? null;
  const { passage } = place;

  // The chapter on the desk stays there when an undo renumbers it, unless the author has turned to another meanwhile.
  useEffect(
    () =>
      onReverting((reverting) => {
        const follow = async () => {
          const { shift } = await reverting;
          if (!shift || !chapter) return;
          forgetHiddenDrafts();
          const moved = await commands.keyAfter(shift, chapter);
          setPlace((now) => (sameKey(chapter, now.chapter) ? { ...now, chapter: moved, passage: null } : now));
        };
        // Whoever asked for the undo reports its failure.
        follow().catch(() => undefined);
      }),
    [chapter],
  );
  const navigation = useMemo(() => ({ go, openChapter, chapter, passage }), [go, openChapter, chapter, passage]);
  const shown = screens.find(({ id }) => id === place.screen);

  return (
    <NavigationContext value={navigation}>
      <div className={styles.frame}>
        <Rail screen={place.screen} go={go} toShelf={toShelf} />
        <DialogBoundary>
          <BookCommands onLeave={toShelf} />
        </DialogBoundary>
        <DialogBoundary>
          <Renamer />
        </DialogBoundary>
        <main className={styles.screen}>
          <DialogBoundary onClose={closeRetcon}>
            <RetconPane />
          </DialogBoundary>
          <DialogBoundary>
            <Finder />
          </DialogBoundary>
          <PartBoundary subject={place}>{shown && <shown.Screen />}</PartBoundary>
        </main>
        <StatusBoundary className={styles.status}>
          <StatusBar row={row} />
        </StatusBoundary>
      </div>
    </NavigationContext>
  );
}
