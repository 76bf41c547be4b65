import { BookX } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { RetconRow } from '@/bindings';
import { useChapter } from '@/shared/book/navigation';
import { useOffer } from '@/shared/offers';
import { commands, useCommand } from '@/shared/shell';
import { onBookChanged } from '@/shared/shell/events';
import { betweenTyping, isTyping } from '@/shared/shell/typing';
import { turns } from '@/editor/turns';
import styles from './Retcon.module.css';
import { closeRetcon, showRetcon, useShownRetcon } from './shown';
import { t } from './words';

const SETTLE_MS = 1500;

/** The answer may need the whole book to be read, so it is not asked for while the newest chapter is typed. */
function useOpenLists() {
  const [rows, setRows] = useState<RetconRow[]>([]);
  const chapter = useChapter();
  const newest = useCommand('chapters', []).data?.findLast(({ length }) => length > 0)?.key.number ?? 0;
  const isAtTheEnd = useEffectEvent(() => (chapter?.number ?? 0) >= newest);
  useEffect(() => {
    // A slow answer must not replace a later one.
    const inTurn = turns();
    const ask = () => commands.retcons().then(setRows, () => setRows([]));
    const next = betweenTyping(() => void inTurn(ask), SETTLE_MS);
    const stopListening = onBookChanged(() => {
      if (!isTyping() || !isAtTheEnd()) next.request();
    });
    next.request();
    return () => {
      next.cancel();
      stopListening();
    };
  }, []);
  return rows;
}

export function RetconStatus() {
  const rows = useOpenLists();
  const chapter = useChapter();
  const shown = useShownRetcon();
  const open = rows.reduce((sum, row) => sum + row.published + row.unpublished, 0);
  const show = () => showRetcon((rows.find((row) => row.chapter === chapter?.number) ?? rows[0])?.chapter ?? null);
  useOffer({ id: 'retcon', words: t.pairs.list, icon: BookX, menu: 'find', run: show });
  if (open === 0) return null;
  return (
    <button type="button" className={styles.status} aria-expanded={shown !== null} onClick={shown ? closeRetcon : show}>
      <BookX size={13} />
      {t.retcon} <b>{open}</b>
    </button>
  );
}
