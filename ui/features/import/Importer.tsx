import { FileDown } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { ChapterKey, OpenBook } from '@/bindings';
import { EmptyState } from '@/shared/components';
import { DialogBoundary } from '@/shared/mishap/Boundaries';
import { useOffer } from '@/shared/offers';
import { commands, toastFault } from '@/shared/shell';
import { onFileDrag } from '@/shared/shell/events';
import { useWords } from '@/shared/words';
import { common } from '@/shared/words/common';
import { ImportContext } from './context';
import styles from './Import.module.css';
import { ImportDialog } from './ImportDialog';
import { words } from './words';

interface Props {
  intoOpenBook: boolean;
  onNewBook: (book: OpenBook) => void;
  children: ReactNode;
}

/** Takes files dropped anywhere on the window, or chosen through `useImport`. */
export function Importer({ intoOpenBook, onNewBook, children }: Props) {
  const t = useWords(words);
  const [hovering, setHovering] = useState(false);
  const [offer, setOffer] = useState<{ sources: string[]; at: number } | null>(null);
  const [arrival, setArrival] = useState<ChapterKey | null>(null);
  const take = (sources: string[]) => setOffer(sources.length > 0 ? { sources, at: Date.now() } : null);
  const importer = useMemo(
    () => ({ arrival, choose: () => void commands.chooseSources(t.choose).then(take, toastFault) }),
    [t, arrival],
  );
  useOffer({
    id: 'import',
    words: common.importFiles,
    icon: FileDown,
    shortcut: 'Mod+O',
    menu: 'exchange',
    run: importer.choose,
  });
  const takeDropped = useEffectEvent(async (paths: string[]) => {
    const book = intoOpenBook ? null : await commands.openDropped(paths);
    if (book) onNewBook(book);
    else take(paths);
  });
  useEffect(() => onFileDrag(setHovering, (paths) => void takeDropped(paths).catch(toastFault)), []);

  return (
    <ImportContext value={importer}>
      {children}
      {offer && (
        <DialogBoundary key={offer.at} onClose={() => setOffer(null)}>
          <ImportDialog
            sources={offer.sources}
            onNewBook={intoOpenBook ? null : onNewBook}
            onImported={(number) => {
              if (number !== null) setArrival({ number, extra: 0 });
              setOffer(null);
            }}
            onClose={() => setOffer(null)}
          />
        </DialogBoundary>
      )}
      {hovering && (
        <div className={styles.drop}>
          <EmptyState icon={FileDown} title={intoOpenBook ? t.dropInto : t.dropNew} text={t.dropText} />
        </div>
      )}
    </ImportContext>
  );
}
