import { GitMerge, PenLine } from 'lucide-react';
import { useState } from 'react';
import { Button, EmptyState, FaultNotice, Page } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { showPage } from '@/features/bible/focus';
import memory from '@/features/memory/Memory.module.css';
import { Part } from '@/features/memory/parts';
import { Course } from './Course';
import { Leaks } from './Leaks';
import { Stage } from './Stage';
import styles from './Storylines.module.css';
import { t } from './words';

/** Chapters with leaks, listed at a time. */
const BATCH = 20;

export function Storylines() {
  const [listed, setListed] = useState(BATCH);
  const { data: board, error, refetch } = useCommand('storylineBoard', [listed], { keepPrevious: true });
  const lines = board?.lines ?? [];
  const edit = () => showPage('storylines');

  const actions = lines.length > 0 && (
    <Button variant="ghost" icon={PenLine} onClick={edit}>
      {t.edit}
    </Button>
  );
  return (
    <Page title={t.storylines} detail={lines.length > 0 && t.lines(lines.length)} actions={actions}>
      <FaultNotice error={error} onRetry={() => void refetch()} />
      {board && lines.length === 0 && (
        <EmptyState icon={GitMerge} title={t.emptyTitle} text={t.emptyText}>
          <Button variant="primary" onClick={edit}>
            {t.add}
          </Button>
        </EmptyState>
      )}
      {board && lines.length > 0 && (
        <div className={memory.scroller}>
          <div className={styles.page}>
            {board.written && <Stage lines={lines} written={board.written} />}
            <Part title={t.each}>
              <div className={styles.courses}>
                {lines.map((line) => (
                  <Course key={line.id} line={line} />
                ))}
              </div>
            </Part>
            <Leaks board={board} onMore={() => setListed(listed * 3)} />
          </div>
        </div>
      )}
    </Page>
  );
}
