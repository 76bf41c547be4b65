import { FileOutput } from 'lucide-react';
import { useState } from 'react';
import { useOffer } from '@/shared/offers';
import { useWords } from '@/shared/words';
import { ExportDialog } from './ExportDialog';
import { words } from './words';

export function ExportButton({ className }: { className?: string }) {
  const t = useWords(words);
  const [open, setOpen] = useState(false);
  useOffer({
    id: 'export',
    words: words.export,
    icon: FileOutput,
    shortcut: 'Mod+E',
    menu: 'exchange',
    run: () => setOpen(true),
  });
  return (
    <>
      <button type="button" className={className} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <FileOutput size={19} />
        {t.export}
      </button>
      {open && <ExportDialog onClose={() => setOpen(false)} />}
    </>
  );
}
