import { BookCheck, Check, CircleDashed, Ellipsis, PencilLine, RefreshCcw } from 'lucide-react';
import { memo, useState } from 'react';
import type { ChapterKey, ChapterRow } from '@/bindings';
import { Button, ContextMenu, Menu } from '@/shared/components';
import { useWords } from '@/shared/words';
import styles from './ChapterList.module.css';
import { ChapterMenu } from './ChapterMenu';
import { setOutFor } from './readAhead';
import { words } from './words';

const STAGE_ICONS = {
  planned: CircleDashed,
  draft: PencilLine,
  finalized: Check,
  stale: RefreshCcw,
  published: BookCheck,
};

interface Props {
  row: ChapterRow;
  current: boolean;
  /** Tab stops at this line. */
  stop: boolean;
  onOpen: (key: ChapterKey) => void;
}

export const ChapterLine = memo(function ChapterLine({ row, current, stop, onOpen }: Props) {
  const t = useWords(words);
  // A menu is dear to build, and its button shows only under the pointer or the focus.
  const [reached, setReached] = useState(false);
  const stage = row.published && row.stage === 'finalized' ? 'published' : row.stage;
  const StageIcon = STAGE_ICONS[stage];
  const line = (
    <button
      type="button"
      className={styles.chapter}
      data-stage={stage}
      aria-current={current}
      tabIndex={stop ? 0 : -1}
      title={row.title}
      onClick={() => onOpen(row.key)}
      onPointerDown={() => void setOutFor(row.key, onOpen)}
      onPointerEnter={() => setReached(true)}
    >
      <span className={styles.number}>{row.number ?? t.extraMark}</span>
      <span className={styles.name} data-blank={!row.title}>
        {row.title || t.untitled}
      </span>
      <StageIcon size={13} className={styles.stage} role="img" aria-label={t[stage]} />
    </button>
  );
  if (row.number === null) return line;
  const items = <ChapterMenu row={row} />;
  const more = (
    <Button
      variant="ghost"
      size="small"
      icon={Ellipsis}
      aria-label={t.chapterMenu}
      className={styles.more}
      tabIndex={stop ? 0 : -1}
    />
  );
  return (
    <>
      <ContextMenu trigger={line}>{items}</ContextMenu>
      {(stop || reached) && <Menu trigger={more}>{items}</Menu>}
    </>
  );
});
