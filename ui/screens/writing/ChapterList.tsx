import { ClipboardPaste, Ellipsis, Import, Plus } from 'lucide-react';
import { type KeyboardEvent, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { ChapterRow } from '@/bindings';
import { keyId, type ListItem, listItems, sameKey } from '@/shared/book/chapters';
import { openChapter, useAddChapter, useChapter } from '@/shared/book/navigation';
import {
  Button,
  IconButton,
  Menu,
  MenuItem,
  MenuSeparator,
  onEnter,
  SearchField,
  useVisibleRows,
} from '@/shared/components';
import side from '@/shared/components/SideList.module.css';
import { useCommand } from '@/shared/shell';
import { HistoryItem } from '@/features/history/Safekeeping';
import { chooseImport, pasteImport } from '@/features/import/Importer';
import { ChapterLine } from './ChapterLine';
import styles from './ChapterList.module.css';
import { ReshapeCommands } from './reshape/ReshapeCommands';
import { useDragging } from './reshape/useDragging';
import { VolumeLine } from './Volumes';
import { t } from './words';

const LINE_HEIGHT = 32;

export function ChapterList({ rows }: { rows: ChapterRow[] }) {
  const title = useCommand('status', []).data?.title;
  const add = useAddChapter();
  const [filter, setFilter] = useState('');
  const [folded, setFolded] = useState<string[]>([]);
  const items = useMemo(() => listItems(rows, filter, folded), [rows, filter, folded]);

  function openFirstMatch() {
    if (items[0] && 'row' in items[0]) openChapter(items[0].row.key);
    setFilter('');
  }

  const toggle = (volume: string) =>
    setFolded(folded.includes(volume) ? folded.filter((each) => each !== volume) : [...folded, volume]);

  return (
    <nav className={side.list} aria-label={t.chapters}>
      <header className={styles.header}>
        <h1 className="ellipsis" title={title}>
          {title}
        </h1>
        <Menu trigger={<IconButton icon={Ellipsis} size="small" label={t.bookMenu} />}>
          <MenuItem icon={Import} onClick={chooseImport}>
            {t.importFiles}
          </MenuItem>
          <MenuItem icon={ClipboardPaste} onClick={pasteImport}>
            {t.importPasted}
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
        className={side.search}
        value={filter}
        onChange={setFilter}
        onKeyDown={onEnter(openFirstMatch)}
      />
      {filter && items.length === 0 && <p className={styles.none}>{t.noMatch}</p>}

      <Lines key={filter} items={items} onToggle={toggle} />
      <ReshapeCommands />

      <footer>
        <Button variant="ghost" icon={Plus} busy={add.busy} onClick={() => add.run()}>
          {t.addChapter}
        </Button>
      </footer>
    </nav>
  );
}

function Lines({ items, onToggle }: { items: ListItem[]; onToggle: (volume: string) => void }) {
  const chapter = useChapter();
  const {
    scroller,
    list,
    rows: drawn,
  } = useVisibleRows(items, LINE_HEIGHT, {
    overscan: 6,
    scrollPaddingStart: 2 * LINE_HEIGHT,
    scrollPaddingEnd: 2 * LINE_HEIGHT,
  });

  const draggable = useDragging(scroller, (top) => {
    const item = items[Math.min(Math.floor(top / LINE_HEIGHT), items.length - 1)];
    return item && 'row' in item && item.row.key.number > 0 ? item.row.key.number : null;
  });

  const isCurrent = (item: ListItem) => 'row' in item && sameKey(item.row.key, chapter);
  const showCurrent = useEffectEvent(() => {
    const index = items.findIndex(isCurrent);
    if (index >= 0) list.scrollToIndex(index);
  });
  useEffect(() => {
    showCurrent();
  }, [chapter]);

  // Tab stops at one line only, or it would pass through every chapter of the book.
  const [focused, setFocused] = useState(-1);
  const stop =
    (drawn.find(({ index }) => index === focused) ?? drawn.find(({ item }) => isCurrent(item)))?.index ??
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
        {drawn.map(({ item, index, start, size }) => {
          const line = { style: { top: start, height: size }, onFocus: () => setFocused(index), onKeyDown: step };
          return 'row' in item ? (
            <li key={keyId(item.row.key)} {...line} {...draggable(item.row.number)}>
              <ChapterLine row={item.row} current={isCurrent(item)} stop={index === stop} />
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
