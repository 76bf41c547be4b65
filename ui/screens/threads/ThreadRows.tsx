import type { ThreadLine } from '@/bindings';
import { openChapter } from '@/shared/book/navigation';
import { Badge, Checkbox, showDialog } from '@/shared/components';
import { capitalized, memoized } from '@/shared/words';
import { ThreadDialog } from './ThreadDialog';
import styles from './Threads.module.css';
import { t } from './words';

const CLASS_TONES = {
  overdue: 'accent',
  near: 'warn',
  to_plant: 'info',
  far: 'neutral',
  unscheduled: 'neutral',
} as const;

interface Props {
  lines: ThreadLine[];
  rowHeight: number;
  selected: ReadonlySet<string>;
  onSelect: (ids: string[], selected: boolean) => void;
}

export const ThreadRows = memoized(function ThreadRows({ lines, rowHeight, selected, onSelect }: Props) {
  return lines.map((line) => {
    const { row, thread } = line;
    const { target, target_text } = row;
    const advanced = thread.advanced_chapters.at(-1);
    const due = target ? (target[0] === target[1] ? t.chapter(target[0]) : t.range(...target)) : target_text;
    return (
      <div
        key={row.id}
        role="row"
        aria-selected={selected.has(row.id)}
        className={styles.row}
        style={{ height: rowHeight }}
      >
        <div role="cell">
          <Checkbox
            aria-label={t.select(row.id)}
            checked={selected.has(row.id)}
            onChange={(on) => onSelect([row.id], on)}
          />
        </div>
        <div role="cell" className={styles.thread}>
          <button
            type="button"
            className="ellipsis"
            title={row.content}
            data-ended={line.group === 'ended'}
            onClick={() => showDialog(ThreadDialog, { line })}
          >
            {row.content}
          </button>
          {thread.news && (
            <p className={styles.news} title={thread.news.text}>
              {t.newsLine(thread.news.text)}
            </p>
          )}
          <p className="hint ellipsis">
            <span>{row.id}</span>
            <span className={styles.tier} data-tier={row.tier}>
              {t[row.tier]}
            </span>
            {thread.planted_chapter !== null && (
              <ChapterLink
                chapter={thread.planted_chapter}
                label={thread.status === 'planned' ? t.toPlantAt : t.plantedAt}
              />
            )}
            {advanced !== undefined && <ChapterLink chapter={advanced} label={t.advancedAt} />}
            {due && <span>{t.dueAt(due)}</span>}
          </p>
        </div>
        <Urgency line={line} />
      </div>
    );
  });
});

function Urgency({ line }: { line: ThreadLine }) {
  const { status, pending, ended_chapter } = line.thread;
  return (
    <div role="cell">
      <div className={styles.badges}>
        {line.class && line.class_label ? (
          <Badge tone={CLASS_TONES[line.class]}>{capitalized(t.say(line.class_label))}</Badge>
        ) : (
          <Badge tone={status === 'resolved' ? 'good' : 'neutral'}>{t[status]}</Badge>
        )}
        {pending ? <Badge tone="warn">{t.pending}</Badge> : line.neglected && <Badge tone="warn">{t.neglected}</Badge>}
      </div>
      {line.remaining !== null && <p className="hint ellipsis">{t.remaining(line.remaining)}</p>}
      {ended_chapter !== null && (
        <p className="hint ellipsis">
          <ChapterLink chapter={ended_chapter} label={t.endedAt} />
        </p>
      )}
    </div>
  );
}

function ChapterLink({ chapter, label }: { chapter: number; label: (chapter: number) => string }) {
  return (
    <button type="button" className={styles.link} onClick={() => openChapter(chapter)}>
      {label(chapter)}
    </button>
  );
}
