import type { NewBook } from '@/bindings';
import { TextField } from '@/shared/components';
import { GenreField } from './GenreField';
import { t } from './words';

export const NO_DETAILS: NewBook = { title: '', genre: 'general' };

export function BookFields({ details, onChange }: { details: NewBook; onChange: (details: NewBook) => void }) {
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
