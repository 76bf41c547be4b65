import { useState } from 'react';
import type { OpenBook } from '@/bindings';
import { FormDialog } from '@/shared/components';
import { commands, useAction } from '@/shared/shell';
import { BookFields, NO_DETAILS } from '@/features/details/BookFields';
import { t } from './words';

export function NewBookDialog({ onCreated, onClose }: { onCreated: (book: OpenBook) => void; onClose: () => void }) {
  const [details, setDetails] = useState(NO_DETAILS);
  const title = details.title.trim();
  const create = useAction(() => commands.createBook({ ...details, title }).then(onCreated), { inlineFault: true });
  return (
    <FormDialog
      title={t.newBook}
      size="medium"
      confirm={t.begin}
      action={create}
      onConfirm={title ? create.run : null}
      onClose={onClose}
    >
      <BookFields details={details} onChange={setDetails} />
    </FormDialog>
  );
}
