import { type ComponentType, useState } from 'react';
import { FaultNotice } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { DocumentPage } from '@/features/bible/DocumentPage';
import { useChosenPage } from '@/features/bible/focus';
import { useCloseRetconOnArrival } from '@/features/retcon/shown';
import { BookPage } from './BookPage';
import { CharacterPage } from './CharacterPage';
import { CorrectionsPage } from './CorrectionsPage';
import { PetPhrasesPage } from './PetPhrasesPage';
import { SideList } from './SideList';
import { StorylinesPage } from './StorylinesPage';
import { TuningPage } from './TuningPage';

const PAGES: Partial<Record<string, ComponentType>> = {
  book: BookPage,
  tuning: TuningPage,
  storylines: StorylinesPage,
  corrections: CorrectionsPage,
  petPhrases: PetPhrasesPage,
};

export function BibleScreen() {
  useCloseRetconOnArrival();
  const documents = useCommand('documents', []);
  const cast = useCommand('castMembers', []);
  const [opening, setOpening] = useState('');
  const chosen = useChosenPage().page || opening;
  if (!documents.data || !cast.data) return <FaultNotice error={documents.error ?? cast.error} />;

  const rows = documents.data.filter(({ kind }) => kind !== 'main_outline');
  const exists = chosen in PAGES || [...rows, ...cast.data].some(({ path }) => path === chosen);
  const shown = exists ? chosen : ((cast.data.find(({ lead }) => lead) ?? rows[0])?.path ?? 'book');
  // Held from now on, or taking the tag off the lead would turn the page.
  if (!chosen) setOpening(shown);
  const FixedPage = PAGES[shown];
  const row = rows.find(({ path }) => path === shown);

  return (
    <>
      <SideList documents={rows} cast={cast.data} shown={shown} />
      {FixedPage && <FixedPage />}
      {row && <DocumentPage key={shown} row={row} />}
      {!FixedPage && !row && <CharacterPage key={shown} path={shown} />}
    </>
  );
}
