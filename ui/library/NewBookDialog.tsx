import { useState } from 'react';
import type { NewBook, OpenBook } from '../bindings';
import { Button, CancelButton, Dialog, FaultNotice, TextField } from '../components';
import { commands, useAction } from '../shell';
import { useWords } from '../words';
import { GenreField } from './GenreField';
import { words } from './words';

export const NO_DETAILS: NewBook = { title: '', genre: 'general' };

export function BookFields({ details, onChange }: { details: NewBook; onChange: (details: NewBook) => void }) {
  const t = useWords(words);
  return (
    <>
      <TextField
        label={t.title}
        placeholder={t.titlePlaceholder}
        value={details.title}
        onChange={(title) => onChange({ ...details, title })}
      />
      <GenreField hint={t.genreHint} value={details.genre} onChange={(genre) => onChange({ ...details, genre })} />
    </>
  );
}

export function NewBookDialog({ onCreated, onClose }: { onCreated: (book: OpenBook) => void; onClose: () => void }) {
  const t = useWords(words);
  const [details, setDetails] = useState(NO_DETAILS);
  const title = details.title.trim();
  const create = useAction(() => commands.createBook({ ...details, title }).then(onCreated), { inlineFault: true });
  const actions = (
    <>
      <CancelButton onClick={onClose} />
      <Button variant="primary" type="submit" disabled={!title} busy={create.busy}>
        {t.begin}
      </Button>
    </>
  );
  return (
    <Dialog title={t.newBook} size="medium" onClose={onClose} onSubmit={() => create.run()} actions={actions}>
      <BookFields details={details} onChange={setDetails} />
      <FaultNotice error={create.error} />
    </Dialog>
  );
}
