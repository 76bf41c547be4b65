import { ArrowRight, CircleCheck } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Attention, PullBoard } from '@/bindings';
import { useNavigation } from '@/shared/book/navigation';
import { LaneChart, useReach } from '@/shared/charts';
import { FaultNotice, Segmented } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { useTerms } from '@/features/review/terms';
import { castLane, dialogueLane, hookLane, lengthLane, payoffLane, runLane, scoreLane } from './lanes';
import styles from './Pull.module.css';
import { chapterTip } from './tip';
import { words } from './words';

function Attentions({ items, onTag }: { items: Attention[]; onTag: () => void }) {
  const t = useWords(words);
  const { openChapter } = useNavigation();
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
  const t = useWords(words);
  const terms = useTerms();
  const { openChapter } = useNavigation();
  const hasReadings = board.hookless.length > 0 || board.hooks.some(Boolean);
  const [chosen, setView] = useState<'grip' | 'counts'>();
  const view = chosen ?? (hasReadings ? 'grip' : 'counts');
  const { data: people, error } = useCommand('appearances', [], { enabled: view === 'counts' });
  const { data: vocabulary } = useCommand('reviewTerms', []);

  const lanes = useMemo(() => {
    if (view === 'counts')
      return [lengthLane(board, t, false), dialogueLane(board, t), castLane(error ? [] : people, t)];
    const hooks = hookLane(board, t, vocabulary?.hook ?? []);
    return [scoreLane(board, t), hooks, runLane(board, t), payoffLane(board, t), lengthLane(board, t, true)];
  }, [view, board, people, error, vocabulary, t]);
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
          options={(['grip', 'counts'] as const).map((value) => ({ value, label: t[value] }))}
          onChange={setView}
        />
        {chips}
      </div>
      <FaultNotice error={error} />
      {vocabulary && (
        <LaneChart
          key={choices}
          lanes={lanes}
          first={first}
          last={last}
          from={from}
          tip={(chapter) => chapterTip(board, view === 'counts' ? (people ?? []) : [], chapter, t, terms)}
          onChapter={(chapter) => {
            if (board.chapters.includes(chapter)) openChapter(chapter);
          }}
        />
      )}
    </div>
  );
}
