import { useVirtualizer } from '@tanstack/react-virtual';
import { Ellipsis, Import, Plus, Search } from 'lucide-react';
import { useCallback, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { ChapterRow } from '../bindings';
import { Button, IconButton, Menu, MenuItem, onEnter } from '../components';
import { useNavigation } from '../frame/navigation';
import { DeletedItem } from '../history/Safekeeping';
import { useImport } from '../import/context';
import { useCommand } from '../shell';
import { useWords } from '../words';
import { ChapterLine } from './ChapterLine';
import styles from './ChapterList.module.css';
import { UndoItem, useAddChapter } from './ChapterMenu';
import { keyId, type ListItem, listItems, sameKey } from './chapters';
import { type ListDialog, ListDialogContext } from './listDialog';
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
          <DeletedItem />
          <UndoItem />
        </Menu>
      </header>
      <label className={styles.filter}>
        <Search size={13} />
        <input
          aria-label={t.filter}
          placeholder={t.filter}
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
          onKeyDown={onEnter(openFirstMatch)}
        />
      </label>
      {filter && items.length === 0 && <p className={styles.none}>{t.noMatch}</p>}
      <ListDialogContext value={show}>
        <Lines key={filter} items={items} onToggle={toggle} />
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

  const showCurrent = useEffectEvent(() => {
    const index = items.findIndex((item) => 'row' in item && sameKey(item.row.key, chapter));
    if (index >= 0) list.scrollToIndex(index);
  });
  useEffect(() => showCurrent(), [chapter]);

  return (
    <div ref={scroller} className={styles.scroller}>
      <ol style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start, size }) => {
          const item = items[index];
          if (!item) return null;
          const place = { top: start, height: size };
          return 'row' in item ? (
            <li key={keyId(item.row.key)} style={place}>
              <ChapterLine row={item.row} current={sameKey(item.row.key, chapter)} onOpen={openChapter} />
            </li>
          ) : (
            <li key={index} style={place}>
              <VolumeLine item={item} onToggle={onToggle} />
            </li>
          );
        })}
      </ol>
    </div>
  );
}
