import { BookCheck, Check, CircleDashed, PencilLine, RefreshCcw } from 'lucide-react';
import { useState } from 'react';
import type { ChapterRow } from '@/bindings';
import { ContextMenu, MoreMenu } from '@/shared/components';
import { memoized } from '@/shared/words';
import styles from './ChapterList.module.css';
import { ChapterMenu } from './ChapterMenu';
import { readAheadFor, turnToChapter } from './readAhead';
import { t } from './words';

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
}

export const ChapterLine = memoized(function ChapterLine({ row, current, stop }: Props) {
  // A menu is slow to build, and its button shows only under the pointer or the focus.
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
      onClick={() => void turnToChapter(row.key)}
      onPointerDown={() => void readAheadFor(row.key)}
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
  return (
    <>
      <ContextMenu trigger={line}>{items}</ContextMenu>
      {(stop || reached) && (
        <MoreMenu label={t.chapterMenu} className={styles.more} tabIndex={stop ? 0 : -1}>
          {items}
        </MoreMenu>
      )}
    </>
  );
});
