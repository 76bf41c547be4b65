import { useCallback, useEffect, useMemo, useState } from 'react';
import type { ChapterKey, OpenBook } from '../bindings';
import { BookCommands } from '../commands/BookCommands';
import { Seal, Tooltip, toastFault } from '../components';
import type { TextSpan } from '../editor';
import { saveOrRescueAll } from '../editor/unsaved';
import { ExportButton } from '../export/ExportButton';
import { FindButton, Finder } from '../find/Finder';
import { Safekeeping } from '../history/Safekeeping';
import { useImport } from '../import/context';
import { PreferencesButton } from '../preferences/PreferencesButton';
import { Renamer } from '../rename/Renamer';
import { RetconPane } from '../retcon/RetconPane';
import { commands, useAction, useCommand } from '../shell';
import { askAgainOnChange } from '../shell/queries';
import { useWords } from '../words';
import { nearestRow } from '../writing/chapters';
import styles from './Frame.module.css';
import { type Navigation, NavigationContext } from './navigation';
import { screens } from './screens';
import { StatusBar } from './StatusBar';
import { words } from './words';

interface Place {
  screen: string;
  chapter: ChapterKey | null;
  passage: TextSpan | null;
}

export function Frame({ book, onLeave }: { book: OpenBook; onLeave: () => void }) {
  const t = useWords(words);
  const [place, setPlace] = useState<Place>({ screen: 'writing', chapter: book.last_chapter, passage: null });
  const rows = useCommand('chapters', []).data;
  const row = useMemo(() => rows && nearestRow(rows, place.chapter), [rows, place.chapter]);
  const leave = useAction(() => {
    onLeave();
    return commands.closeBook();
  });
  const toShelf = () => void saveOrRescueAll().then(() => leave.run(), toastFault);

  // Once a chapter is on the desk it stays there, whatever chapters are added after it.
  if (row && !place.chapter) setPlace({ ...place, chapter: row.key });

  const { arrival } = useImport();
  const [arrived, setArrived] = useState(arrival);
  if (arrival !== arrived) {
    setArrived(arrival);
    setPlace({ screen: 'writing', chapter: arrival, passage: null });
  }

  useEffect(askAgainOnChange, []);

  const go = useCallback((screen: string) => setPlace((now) => ({ ...now, screen, passage: null })), []);
  const openChapter = useCallback<Navigation['openChapter']>((wanted, passage) => {
    const chapter = typeof wanted === 'number' ? { number: wanted, extra: 0 } : wanted;
    setPlace({ screen: 'writing', chapter, passage: passage ?? null });
    commands.rememberChapter(chapter).catch(console.error);
  }, []);
  const chapter = row?.key ?? null;
  const { passage } = place;
  const navigation = useMemo(() => ({ go, openChapter, chapter, passage }), [go, openChapter, chapter, passage]);
  const shown = screens.find(({ id }) => id === place.screen);

  return (
    <NavigationContext value={navigation}>
      <div className={styles.frame}>
        <nav className={styles.rail} aria-label={t.screens}>
          <Tooltip text={t.toLibrary} side="right">
            <button type="button" className={styles.home} aria-label={t.toLibrary} onClick={toShelf}>
              <Seal size={30} />
            </button>
          </Tooltip>
          {screens.map(({ id, label, icon: Icon }) => (
            <button
              key={id}
              type="button"
              className={styles.stop}
              aria-current={id === place.screen && 'page'}
              onClick={() => go(id)}
            >
              <Icon size={19} />
              {t.say(label)}
            </button>
          ))}
          <div className={styles.foot}>
            <FindButton className={styles.stop} />
            <ExportButton className={styles.stop} />
            <Safekeeping className={styles.stop} />
            <PreferencesButton />
          </div>
        </nav>
        <BookCommands onLeave={() => leave.run()} />
        <Renamer />
        <main className={styles.screen}>
          <RetconPane />
          <Finder />
          {shown && <shown.Screen />}
        </main>
        <StatusBar row={row} />
      </div>
    </NavigationContext>
  );
}
