import { useVirtualizer, type VirtualizerOptions } from '@tanstack/react-virtual';
import { useRef } from 'react';

type Options = Partial<VirtualizerOptions<HTMLDivElement, Element>>;

/** The rows that are in view of a list of any length. `scroller` is for the element that scrolls. */
export function useVisibleRows<Item>(items: readonly Item[], height: number, options?: Options) {
  const scroller = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- the React compiler is not in use
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => height,
    overscan: 8,
    ...options,
  });
  const rows = list.getVirtualItems().map((row) => ({ ...row, item: items[row.index] as Item }));
  return { scroller, list, rows };
}
