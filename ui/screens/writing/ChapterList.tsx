import { useVirtualizer } from '@tanstack/react-virtual';
import { Ellipsis, Import, Plus } from 'lucide-react';
import { type KeyboardEvent, useCallback, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { ChapterRow } from '@/bindings';
import { keyId, type ListItem, listItems, sameKey } from '@/shared/book/chapters';
import { useNavigation } from '@/shared/book/navigation';
import { useAddChapter } from '@/shared/book/useAddChapter';
import { Button, IconButton, Menu, MenuItem, MenuSeparator, onEnter, SearchField } from '@/shared/components';
import { type ListDialog, ListDialogContext } from '@/shared/components/listDialog';
import { useCommand } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { HistoryItem } from '@/features/history/Safekeeping';
import { useImport } from '@/features/import/context';
import { ChapterLine } from './ChapterLine';
import styles from './ChapterList.module.css';
import { ReshapeCommands } from './reshape/ReshapeCommands';
import { useDragging } from './reshape/useDragging';
import { VolumeLine } from './Volumes';
import { words } from './words';

const LINE_HEIGHT = 32;

export function ChapterList({ rows }: { rows: ChapterRow[] }) {
  const t = useWords(words);
  const title = useCommand('status', []).data?.title;
  const { openChapter } = useNavigation();
  const { choose } = useImport();
  const add = useAddChapter();
  const [filter, setFilter] = useState('');
  const [folded, setFolded] = useState<string[]>([]);
  const [dialog, setDialog] = useState<ListDialog | null>(null);
  const show = useCallback((wanted: ListDialog) => setDialog(() => wanted), []);
  const items = useMemo(() => listItems(rows, filter, folded), [rows, filter, folded]);

  function openFirstMatch() {
    if (items[0] && 'row' in items[0]) openChapter(items[0].row.key);
    setFilter('');
  }

  const toggle = (volume: string) =>
    setFolded(folded.includes(volume) ? folded.filter((each) => each !== volume) : [...folded, volume]);

  return (
    <nav className={styles.list} aria-label={t.chapters}>
      <header className={styles.header}>
        <h1 title={title}>{title}</h1>
        <Menu trigger={<IconButton icon={Ellipsis} size="small" label={t.bookMenu} />}>
          <MenuItem icon={Import} onClick={choose}>
            {t.importFiles}
          </MenuItem>
          <MenuSeparator />
          <HistoryItem id="undo" />
          <HistoryItem id="redo" />
          <HistoryItem id="recent" />
          <HistoryItem id="deleted" />
        </Menu>
      </header>
      <SearchField
        label={t.filter}
        className={styles.filter}
        value={filter}
        onChange={setFilter}
        onKeyDown={onEnter(openFirstMatch)}
      />
      {filter && items.length === 0 && <p className={styles.none}>{t.noMatch}</p>}
      <ListDialogContext value={show}>
        <Lines key={filter} items={items} onToggle={toggle} />
        <ReshapeCommands />
      </ListDialogContext>
      {dialog?.(() => setDialog(null))}
      <footer className={styles.footer}>
        <Button variant="ghost" icon={Plus} busy={add.busy} onClick={() => add.run()}>
          {t.addChapter}
        </Button>
      </footer>
    </nav>
  );
}

function Lines({ items, onToggle }: { items: ListItem[]; onToggle: (volume: string) => void }) {
  const { chapter, openChapter } = useNavigation();
  const scroller = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- the React compiler is not in use
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_HEIGHT,
    overscan: 6,
    scrollPaddingStart: 2 * LINE_HEIGHT,
    scrollPaddingEnd: 2 * LINE_HEIGHT,
  });

  const draggable = useDragging(scroller, (top) => {
    const item = items[Math.min(Math.floor(top / LINE_HEIGHT), items.length - 1)];
    return item && 'row' in item && item.row.key.number > 0 ? item.row.key.number : null;
  });

  const isCurrent = (item?: ListItem) => item !== undefined && 'row' in item && sameKey(item.row.key, chapter);
  const showCurrent = useEffectEvent(() => {
    const index = items.findIndex(isCurrent);
    if (index >= 0) list.scrollToIndex(index);
  });
  useEffect(() => {
    showCurrent();
  }, [chapter]);

  // One line is the list's stop for Tab, which would otherwise pass through every chapter of the book.
  const [focused, setFocused] = useState(-1);
  const drawn = list.getVirtualItems();
  const stop =
    (drawn.find(({ index }) => index === focused) ?? drawn.find(({ index }) => isCurrent(items[index])))?.index ??
    list.range?.startIndex;

  function step(event: KeyboardEvent<HTMLLIElement>) {
    const { key, target, currentTarget: line } = event;
    const neighbour = { ArrowUp: line.previousElementSibling, ArrowDown: line.nextElementSibling }[key];
    if (!neighbour || target !== line.firstElementChild) return;
    event.preventDefault();
    neighbour.querySelector('button')?.focus({ focusVisible: true });
  }

  return (
    <div ref={scroller} className={styles.scroller}>
      <ol style={{ height: list.getTotalSize() }}>
        {drawn.map(({ index, start, size }) => {
          const item = items[index];
          if (!item) return null;
          const line = { style: { top: start, height: size }, onFocus: () => setFocused(index), onKeyDown: step };
          return 'row' in item ? (
            <li key={keyId(item.row.key)} {...line} {...draggable(item.row.number)}>
              <ChapterLine row={item.row} current={isCurrent(item)} stop={index === stop} onOpen={openChapter} />
            </li>
          ) : (
            <li key={index} {...line}>
              <VolumeLine item={item} stop={index === stop} onToggle={onToggle} />
            </li>
          );
        })}
      </ol>
    </div>
  );
}
