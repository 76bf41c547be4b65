import { type ReactNode, useCallback, useState } from 'react';
import { Table } from '@/shared/components';
import styles from '@/shared/components/Page.module.css';

export interface Column<Row> {
  head: string;
  cell: (row: Row) => ReactNode;
  /** `main` is the row's name, by which the keyboard opens it; `tight` takes no more width than it needs. */
  kind: 'main' | 'prose' | 'tight';
}

interface Props<Row> {
  rows: Row[];
  columns: Column<Row>[];
  onOpen: (row: Row) => void;
}

const BATCH = 40;

/** A table whose rows open with a click. They are drawn a batch at a time, as the scroll reaches them. */
export function RowTable<Row>({ rows, columns, onOpen }: Props<Row>) {
  const [drawn, setDrawn] = useState(BATCH);
  const drawMoreOnSight = useCallback((line: HTMLTableRowElement) => {
    const observer = new IntersectionObserver((sightings) => {
      if (sightings.some(({ isIntersecting }) => isIntersecting)) setDrawn((count) => count + BATCH);
    });
    observer.observe(line);
    return () => observer.disconnect();
  }, []);
  return (
    <Table className={styles.rows}>
      <thead>
        <tr>
          {columns.map(({ head }) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, drawn).map((row, index) => (
          <tr key={index} ref={index === drawn - 1 ? drawMoreOnSight : null} onClick={() => onOpen(row)}>
            {columns.map(({ head, cell, kind }) => (
              <td key={head} className={kind === 'tight' ? styles.tight : styles.prose}>
                {kind === 'main' ? <button type="button">{cell(row)}</button> : cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
