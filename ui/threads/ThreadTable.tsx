import type { ThreadLine } from '../bindings';
import { Badge } from '../components';
import { useNavigation } from '../frame/navigation';
import { RowTable } from '../settings/RowTable';
import { useWords } from '../words';
import styles from './Threads.module.css';
import { words } from './words';

const CLASS_TONES = {
  overdue: 'accent',
  near: 'warn',
  to_plant: 'info',
  far: 'neutral',
  unscheduled: 'neutral',
} as const;

export function ThreadTable({ lines, onOpen }: { lines: ThreadLine[]; onOpen: (line: ThreadLine) => void }) {
  const t = useWords(words);
  return (
    <RowTable
      rows={lines}
      onOpen={onOpen}
      columns={[
        { head: t.id, kind: 'tight', cell: ({ row }) => <span className={styles.faint}>{row.id}</span> },
        {
          head: t.content,
          kind: 'main',
          cell: ({ row, group }) => <span className={group === 'ended' ? styles.ended : undefined}>{row.content}</span>,
        },
        { head: t.urgency, kind: 'tight', cell: (line) => <Urgency line={line} /> },
        {
          head: t.tier,
          kind: 'tight',
          cell: ({ row }) => (
            <span className={styles.tier} data-tier={row.tier}>
              {t[row.tier]}
            </span>
          ),
        },
        {
          head: t.status,
          kind: 'tight',
          cell: ({ thread: { status, pending } }) => (
            <span className={styles.status} data-status={status}>
              {t[status]} {pending && <Badge tone="warn">{t.pending}</Badge>}
            </span>
          ),
        },
        {
          head: t.plantedIn,
          kind: 'tight',
          cell: ({ thread, group }) => <ChapterLink chapter={thread.planted_chapter} ahead={group === 'planned'} />,
        },
        {
          head: t.touched,
          kind: 'tight',
          cell: ({ thread }) => <ChapterLink chapter={thread.advanced_chapters.at(-1) ?? null} />,
        },
        {
          head: t.target,
          kind: 'tight',
          cell: ({ row: { target, target_text } }) =>
            target ? (target[0] === target[1] ? t.chapter(target[0]) : t.range(...target)) : target_text || NONE,
        },
      ]}
    />
  );
}

const NONE = <span className={styles.absent}>—</span>;

function Urgency({ line }: { line: ThreadLine }) {
  const t = useWords(words);
  const { ended_chapter } = line.thread;
  if (!line.class || !line.class_label)
    return ended_chapter === null ? NONE : <span className={styles.faint}>{t.endedAt(ended_chapter)}</span>;
  return (
    <span className={styles.urgency}>
      <Badge tone={CLASS_TONES[line.class]}>{t.say(line.class_label)}</Badge>
      {line.remaining !== null && <span className={styles.faint}>{t.remaining(line.remaining)}</span>}
      {line.neglected && <Badge tone="warn">{t.neglected}</Badge>}
    </span>
  );
}

/** A chapter that lies `ahead` may not exist yet, and so leads nowhere. */
function ChapterLink({ chapter, ahead }: { chapter: number | null; ahead?: boolean }) {
  const t = useWords(words);
  const { openChapter } = useNavigation();
  if (chapter === null) return NONE;
  if (ahead) return t.chapter(chapter);
  return (
    <button
      type="button"
      className={styles.link}
      onClick={(event) => {
        event.stopPropagation();
        openChapter(chapter);
      }}
    >
      {t.chapter(chapter)}
    </button>
  );
}
