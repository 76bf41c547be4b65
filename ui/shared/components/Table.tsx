import { type ComponentProps, type ReactNode, useCallback, useState } from 'react';
import styles from './Blocks.module.css';
import { cx } from './style';

export interface Column<Row> {
  head: ReactNode;
  cell: (row: Row) => ReactNode;
  /** `name` is the cell by which the keyboard opens the row. A `number` is set to the right. */
  kind?: 'name' | 'number';
  className?: string;
  sorted?: 'ascending' | 'descending';
}

interface Props<Row> extends ComponentProps<'table'> {
  rows: readonly Row[];
  columns: Column<Row>[];
  chosen?: Row;
  onOpen?: (row: Row) => void;
}

const BATCH = 40;

/** Rows are drawn a batch at a time, as the scroll reaches them, since a book may have thousands. */
export function Table<Row>({ rows, columns, chosen, onOpen, className, ...rest }: Props<Row>) {
  const [drawn, setDrawn] = useState(BATCH);
  const drawMoreOnSight = useCallback((line: HTMLTableRowElement) => {
    const observer = new IntersectionObserver((sightings) => {
      if (sightings.some(({ isIntersecting }) => isIntersecting)) setDrawn((count) => count + BATCH);
    });
    observer.observe(line);
    return () => observer.disconnect();
  }, []);
  return (
    <table className={cx(styles.table, className)} data-opens={!!onOpen} {...rest}>
      <thead>
        <tr>
          {columns.map(({ head, kind, sorted }, place) => (
            <th key={place} data-kind={kind} aria-sort={sorted}>
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, drawn).map((row, index) => (
          <tr
            key={index}
            ref={index === drawn - 1 ? drawMoreOnSight : null}
            aria-selected={chosen && row === chosen}
            onClick={() => onOpen?.(row)}
          >
            {columns.map(({ cell, kind, className }, place) => (
              <td key={place} data-kind={kind} className={className}>
                {kind === 'name' ? <button type="button">{cell(row)}</button> : cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
