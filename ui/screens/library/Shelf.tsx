import { ArchiveX, BookOpen, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { RecentBook } from '@/bindings';
import { Button, MenuItem, MoreMenu, showDialog } from '@/shared/components';
import { commands, useAction } from '@/shared/shell';
import { TrashDialog } from '@/features/history/TrashDialog';
import { Cover } from './Cover';
import styles from './Shelf.module.css';
import { t } from './words';

const DAY_MS = 86_400_000;

interface Props {
  books: RecentBook[];
  busy: boolean;
  onOpen: (path: string) => void;
  onSample: () => void;
}

export function Shelf({ books, busy, onOpen, onSample }: Props) {
  const forget = useAction((path: string) => commands.forgetBook(path));
  const [midnight] = useState(() => new Date().setHours(0, 0, 0, 0));

  function whereLeft({ opened_at, last_chapter, missing }: RecentBook) {
    if (missing) return t.missing;
    const opened = new Date(opened_at);
    const day = [t.today, t.yesterday][Math.ceil((midnight - opened.getTime()) / DAY_MS)] ?? t.date(opened);
    return last_chapter ? `${day} · ${t.chapter(last_chapter.number)}` : day;
  }

  return (
    <section aria-busy={busy}>
      <header className={styles.header}>
        <h2>{t.shelf}</h2>
        <span>{t.books(books.length)}</span>
        <Button variant="ghost" icon={BookOpen} disabled={busy} onClick={onSample}>
          {t.openSample}
        </Button>
      </header>
      <ul className={styles.books}>
        {books.map((book) => (
          <li key={book.path} data-missing={book.missing}>
            <button
              type="button"
              className={styles.book}
              title={book.path}
              disabled={busy}
              onClick={() => onOpen(book.path)}
            >
              <Cover title={book.title} />
              <strong className="ellipsis">{book.title}</strong>
              <small>{whereLeft(book)}</small>
            </button>
            <MoreMenu label={t.bookMenu(book.title)} className={styles.more}>
              <MenuItem icon={ArchiveX} onClick={() => forget.run(book.path)}>
                {t.forget}
              </MenuItem>
              <MenuItem icon={Trash2} danger disabled={book.missing} onClick={() => showDialog(TrashDialog, { book })}>
                {t.trash}
              </MenuItem>
            </MoreMenu>
          </li>
        ))}
      </ul>
    </section>
  );
}
