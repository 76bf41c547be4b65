import type { ReactNode } from 'react';
import { useVisibleRows } from '@/shared/components';
import styles from './Import.module.css';

interface Props<Item> {
  label: string;
  items: readonly Item[];
  /** A row's likely height. */
  height: number;
  children: (item: Item, index: number) => ReactNode;
}

/** A list of any length, of which only the rows in view are drawn. */
export function Rows<Item>({ label, items, height, children }: Props<Item>) {
  const { scroller, list, rows } = useVisibleRows(items, height);
  return (
    <div ref={scroller} className={styles.rows}>
      <ul aria-label={label} style={{ height: list.getTotalSize() }}>
        {rows.map(({ item, index, start }) => (
          <li key={index} ref={list.measureElement} data-index={index} style={{ top: start }}>
            {children(item, index)}
          </li>
        ))}
      </ul>
    </div>
  );
}
