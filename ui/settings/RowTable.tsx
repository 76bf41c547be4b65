import type { ReactNode } from 'react';
import { Table } from '../components';
import styles from './Page.module.css';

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

/** A table whose rows open with a click. */
export function RowTable<Row>({ rows, columns, onOpen }: Props<Row>) {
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
        {rows.map((row, index) => (
          <tr key={index} onClick={() => onOpen(row)}>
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
