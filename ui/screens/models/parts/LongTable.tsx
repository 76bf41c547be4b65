import { type ReactNode, useState } from 'react';
import { Button, Table } from '@/shared/components';
import { useWords } from '@/shared/words';
import styles from './Models.module.css';
import { words } from './words';

const PAGE = 100;

interface Props<Row> {
  heads: string[];
  /** Columns of figures, after the others. */
  numeric: string[];
  rows: Row[];
  children: (row: Row, place: number) => ReactNode;
}

/** Draws a page of rows at a time, since a book may have thousands. */
export function LongTable<Row>({ heads, numeric, rows, children }: Props<Row>) {
  const t = useWords(words);
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <Table className={styles.table}>
        <thead>
          <tr>
            {[...heads, ...numeric].map((head, place) => (
              <th key={head} data-numeric={place >= heads.length || undefined}>
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows.slice(0, shown).map(children)}</tbody>
      </Table>
      {rows.length > shown && (
        <Button variant="ghost" onClick={() => setShown(shown * 2)}>
          {t.showMore(rows.length - shown)}
        </Button>
      )}
    </>
  );
}
