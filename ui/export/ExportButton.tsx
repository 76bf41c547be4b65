import { FileOutput } from 'lucide-react';
import { useState } from 'react';
import { useWords } from '../words';
import { ExportDialog } from './ExportDialog';
import { words } from './words';

export function ExportButton({ className }: { className?: string }) {
  const t = useWords(words);
  const [open, setOpen] = useState(false);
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
