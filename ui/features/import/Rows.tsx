import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useState } from 'react';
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
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing here is memoized
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller,
    estimateSize: () => height,
    overscan: 8,
  });
  return (
    <div ref={setScroller} className={styles.rows}>
      <ul aria-label={label} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const item = items[index];
          return (
            <li key={index} ref={rows.measureElement} data-index={index} style={{ top: start }}>
              {item !== undefined && children(item, index)}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
