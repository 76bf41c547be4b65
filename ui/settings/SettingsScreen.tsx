import { useState } from 'react';
import { FaultNotice } from '../components';
import { useCommand } from '../shell';
import { BookPage } from './BookPage';
import { CharacterPage } from './CharacterPage';
import { CorrectionsPage } from './CorrectionsPage';
import { DocumentPage } from './DocumentPage';
import { SideList } from './SideList';
import { StorylinesPage } from './StorylinesPage';
import { TuningPage } from './TuningPage';

const PAGES = new Map([
  ['book', <BookPage />],
  ['tuning', <TuningPage />],
  ['storylines', <StorylinesPage />],
  ['corrections', <CorrectionsPage />],
]);

/** The page to come back to after a visit to another screen: a key of `PAGES`, or a file's path. */
let lastChosen = '';
const remember = (page: string) => (lastChosen = page);

export function SettingsScreen() {
  const documents = useCommand('documents', []);
  const cast = useCommand('castMembers', []);
  const [chosen, setChosen] = useState(lastChosen);
  if (!documents.data || !cast.data) return <FaultNotice error={documents.error ?? cast.error} />;

  const choose = (page: string) => setChosen(remember(page));
  const rows = documents.data.filter(({ kind }) => kind !== 'main_outline');
  const exists = PAGES.has(chosen) || [...rows, ...cast.data].some(({ path }) => path === chosen);
  const shown = exists ? chosen : ((cast.data.find(({ lead }) => lead) ?? rows[0])?.path ?? 'book');
  // Held from now on, or taking the tag off the lead would turn the page.
  if (!chosen) setChosen(shown);
  const row = rows.find(({ path }) => path === shown);

  return (
    <>
      <SideList documents={rows} cast={cast.data} shown={shown} onChoose={choose} />
      {PAGES.get(shown) ??
        (row ? <DocumentPage row={row} /> : <CharacterPage key={shown} path={shown} onMoved={choose} />)}
    </>
  );
}
