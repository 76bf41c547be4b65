import { useState } from 'react';
import type { OpenBook } from '@/bindings';
import { Button, CancelButton, Dialog, FaultNotice } from '@/shared/components';
import { commands, useAction } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { BookFields, NO_DETAILS } from '@/features/details/BookFields';
import { words } from './words';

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
