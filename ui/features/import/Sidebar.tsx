import {
  BookOpen,
  FileText,
  FileX,
  GitCompareArrows,
  type LucideIcon,
  RefreshCw,
  Scissors,
  Folder,
} from 'lucide-react';
import type { ImportReport } from '@/bindings';
import { grouped } from '@/shared/words';
import { fileName, WORKSHOP } from './choices';
import styles from './Import.module.css';
import { foldersOf } from './Overviews';
import { Rows } from './Rows';
import { t } from './words';

/** An overview, or a file by its name. */
export type ImportPage =
  | 'chapters'
  | 'surroundings'
  | 'clashes'
  | 'updates'
  | 'options'
  | 'people'
  | 'concerns'
  | 'folders'
  | { source: string };

const HEADLINE = ['chapters', 'people', 'concerns'] as const;

interface Props {
  report: ImportReport;
  page: ImportPage;
  onPage: (page: ImportPage) => void;
}

export function Sidebar({ report, page, onPage }: Props) {
  const overviews = [
    { to: 'options', icon: BookOpen, count: report.options.length },
    { to: 'surroundings', icon: Scissors, count: report.surroundings.length },
    { to: 'clashes', icon: GitCompareArrows, count: report.clashes.length },
    { to: 'updates', icon: RefreshCw, count: report.updates.length },
    { to: 'folders', icon: Folder, count: foldersOf(report).length },
  ] as const;
  const line = (source: string, icon: LucideIcon, note: string, state?: string) => ({ source, icon, note, state });
  const imported = (manuscripts: boolean) => {
    const notes = new Map<string, { kinds: Set<string>; summary: string }>();
    for (const { source, kind, summary } of report.files.filter(({ kind }) => (kind === 'manuscript') === manuscripts))
      notes.set(source, {
        kinds: (notes.get(source)?.kinds ?? new Set<string>()).add(t[kind]),
        summary: t.say(summary),
      });
    return [...notes].map(([source, { kinds, summary }]) =>
      line(source, FileText, [...kinds, ...(kinds.size === 1 ? [summary] : [])].join(' · ')),
    );
  };
  // A folder of chapters comes last, or it would bury the rest.
  const files = [
    ...imported(false),
    ...report.set_aside.map(({ source, fault }) =>
      fault?.code === WORKSHOP
        ? line(source, FileX, t.notStory, 'out')
        : line(source, FileX, fault ? t.unreadable : t.leftOut, fault ? 'unreadable' : 'out'),
    ),
    ...imported(true),
  ];
  return (
    <nav className={styles.sidebar} aria-label={t.contents}>
      <div className={styles.headline}>
        {HEADLINE.map((to) => (
          <button
            key={to}
            type="button"
            data-state={to}
            aria-current={page === to}
            disabled={report[to].length === 0}
            onClick={() => onPage(to)}
          >
            <b>{grouped(report[to].length)}</b> <small>{t[`${to}Counted`](report[to].length)}</small>
          </button>
        ))}
      </div>
      {overviews
        .filter(({ count }) => count > 0)
        .map(({ to, icon: Icon, count }) => (
          <button key={to} type="button" data-state={to} aria-current={page === to} onClick={() => onPage(to)}>
            <Icon size={15} />
            <strong>{to === 'options' ? t.whichBook : t[to]}</strong>
            <small>{count}</small>
          </button>
        ))}
      <h3 className="hint">{t.files(files.length)}</h3>
      <Rows label={t.files(files.length)} items={files} height={48}>
        {({ source, icon: Icon, note, state }) => (
          <button
            type="button"
            title={source}
            data-state={state}
            aria-current={typeof page === 'object' && page.source === source}
            onClick={() => onPage({ source })}
          >
            <Icon size={15} />
            <span>
              <strong>{fileName(source)}</strong>
              <small>{note}</small>
            </span>
          </button>
        )}
      </Rows>
    </nav>
  );
}
