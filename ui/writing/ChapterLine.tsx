import { Check, CircleDashed, Ellipsis, PencilLine, RefreshCcw } from 'lucide-react';
import type { ChapterRow } from '../bindings';
import { Button, ContextMenu, Menu } from '../components';
import { useWords } from '../words';
import styles from './ChapterList.module.css';
import { ChapterMenu } from './ChapterMenu';
import { words } from './words';

const STAGE_ICONS = { planned: CircleDashed, draft: PencilLine, finalized: Check, stale: RefreshCcw };

interface Props {
  row: ChapterRow;
  current: boolean;
  onOpen: () => void;
}

export function ChapterLine({ row, current, onOpen }: Props) {
  const t = useWords(words);
  const StageIcon = STAGE_ICONS[row.stage];
  const line = (
    <button
      type="button"
      className={styles.chapter}
      data-stage={row.stage}
      aria-current={current}
      title={row.title}
      onClick={onOpen}
    >
      <span className={styles.number}>{row.number ?? t.extraMark}</span>
      <span className={styles.name} data-blank={!row.title}>
        {row.title || t.untitled}
      </span>
      <StageIcon size={13} className={styles.stage} role="img" aria-label={t[row.stage]} />
    </button>
  );
  if (row.number === null) return line;
  const items = <ChapterMenu number={row.number} />;
  const more = (
    <Button
      variant="ghost"
      size="small"
      icon={Ellipsis}
      aria-label={t.chapterMenu}
      className={styles.more}
      tabIndex={current ? 0 : -1}
    />
  );
  return (
    <>
      <ContextMenu trigger={line}>{items}</ContextMenu>
      <Menu trigger={more}>{items}</Menu>
    </>
  );
}
