import { ArrowRight, CircleCheck } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Attention, PullBoard } from '@/bindings';
import { openChapter } from '@/shared/book/navigation';
import { LaneChart, useReach } from '@/shared/charts';
import { FaultNotice, Segmented } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { useLanguage } from '@/shared/words';
import { castLane, dialogueLane, hookLane, lengthLane, payoffLane, runLane, scoreLane } from './lanes';
import styles from './Pull.module.css';
import { chapterTip } from './tip';
import { t } from './words';

function Attentions({ items, onTag }: { items: Attention[]; onTag: () => void }) {
  if (items.length === 0) {
    return (
      <p className={styles.allWell}>
        <CircleCheck size={16} />
        {t.allWell}
      </p>
    );
  }
  return (
    <ol aria-label={t.attention} className={styles.attention}>
      {items.map(({ finding, advice, lead }) => (
        <li key={finding.en}>
          <button type="button" onClick={() => (lead.to === 'tagging' ? onTag() : openChapter(lead.chapter))}>
            <strong>{t.say(finding)}</strong>
            <small>{t.say(advice)}</small>
            <ArrowRight size={15} />
          </button>
        </li>
      ))}
    </ol>
  );
}

export function Dashboard({ board, onTag }: { board: PullBoard; onTag: () => void }) {
  const hasReadings = board.hookless.length > 0 || board.hooks.some(Boolean);
  const [chosen, setView] = useState<'grip' | 'counts'>();
  const view = chosen ?? (hasReadings ? 'grip' : 'counts');
  const { data: people, error } = useCommand('appearances', [], { enabled: view === 'counts' });

  const language = useLanguage();
  const lanes = useMemo(() => {
    if (view === 'counts') return [lengthLane(board, false), dialogueLane(board), castLane(error ? [] : people)];
    return [scoreLane(board), hookLane(board), runLane(board), payoffLane(board), lengthLane(board, true)];
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the lanes hold words
  }, [view, board, people, error, language]);
  const [first = 0, last = 0] = [board.chapters[0], board.chapters.at(-1)];
  const { from, choices, chips } = useReach(first, last);

  return (
    <div className={styles.dashboard}>
      {(hasReadings || board.attention.length > 0) && <Attentions items={board.attention} onTag={onTag} />}
      <div className={styles.toolbar}>
        <Segmented
          label={t.view}
          className={styles.views}
          value={view}
          options={t.options(['grip', 'counts'])}
          onChange={setView}
        />
        {chips}
      </div>
      <FaultNotice error={error} />

      <LaneChart
        key={choices}
        lanes={lanes}
        first={first}
        last={last}
        from={from}
        tip={(chapter) => chapterTip(board, view === 'counts' ? (people ?? []) : [], chapter)}
        onChapter={(chapter) => {
          if (board.chapters.includes(chapter)) openChapter(chapter);
        }}
      />
    </div>
  );
}
