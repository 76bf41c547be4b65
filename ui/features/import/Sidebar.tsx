import { BookOpen, FileText, FileX, GitCompareArrows, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ImportReport } from '@/bindings';
import { fileName } from './choices';
import styles from './Import.module.css';
import { Rows } from './Rows';
import { t } from './words';

/** An overview, or a file by its name. */
export type ImportPage = 'chapters' | 'clashes' | 'warnings' | { source: string };

interface Props {
  report: ImportReport;
  page: ImportPage;
  onPage: (page: ImportPage) => void;
}

export function Sidebar({ report, page, onPage }: Props) {
  const overviews = [
    { to: 'chapters', icon: BookOpen, count: report.chapters.length },
    { to: 'clashes', icon: GitCompareArrows, count: report.clashes.length },
    { to: 'warnings', icon: TriangleAlert, count: report.warnings.length },
  ] as const;
  const line = (source: string, icon: LucideIcon, note: string, state?: string) => ({ source, icon, note, state });
  const imported = (manuscripts: boolean) =>
    report.files
      .filter(({ kind }) => (kind === 'manuscript') === manuscripts)
      .map(({ source, kind, summary }) => line(source, FileText, `${t[kind]} · ${t.say(summary)}`));
  // A folder of chapters comes last, or it would bury the rest.
  const files = [
    ...report.set_aside.map(({ source, fault }) =>
      line(source, FileX, fault ? t.unreadable : t.leftOut, fault ? 'unreadable' : 'out'),
    ),
    ...imported(false),
    ...imported(true),
  ];
  return (
    <nav className={styles.sidebar} aria-label={t.contents}>
      {overviews
        .filter(({ count }) => count > 0)
        .map(({ to, icon: Icon, count }) => (
          <button key={to} type="button" data-state={to} aria-current={page === to} onClick={() => onPage(to)}>
            <Icon size={15} />
            <strong>{t[to]}</strong>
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
