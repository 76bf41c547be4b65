import { History } from 'lucide-react';
import { useState } from 'react';
import type { Versioned } from '@/bindings';
import { IconButton } from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { toastFault } from '@/shared/shell';
import { keepAll } from '@/shared/shell/unsaved';
import { HistoryDialog } from './HistoryDialog';
import { t } from './words';

interface Props {
  subject: Versioned;
  name: string;
  published?: boolean;
}

/** Stands wherever a file is edited. What has just been typed is saved first, so that it is the newest version. */
export function HistoryButton({ subject, name, published }: Props) {
  const [open, setOpen] = useState(false);
  const show = () => void keepAll().then(() => setOpen(true), toastFault);
  const id = `history ${JSON.stringify(subject)}`;
  useOffer({ id, words: t.pairs.historyOf(name), icon: History, menu: 'book', run: show });
  return (
    <>
      <IconButton icon={History} label={t.history} onClick={show} />
      {open && <HistoryDialog {...{ subject, name, published }} onClose={() => setOpen(false)} />}
    </>
  );
}
