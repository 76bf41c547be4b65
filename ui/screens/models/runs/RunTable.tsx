import { Stamp } from 'lucide-react';
import type { RunChapter, RunKind } from '@/bindings';
import { openChapter } from '@/shared/book/navigation';
import { Badge, type Column, cx, Table } from '@/shared/components';
import { grouped } from '@/shared/words';
import { shownVerdict } from '@/features/review/terms';
import { NONE } from '../parts/Figures';
import page from '../parts/Models.module.css';
import styles from './Runs.module.css';
import { t } from './words';

const DONE = { draft: 'wasRead', read: 'wasRead', remember: 'remembered', verify: 'verified' } as const;

export function RunTable({ kind, chapters }: { kind: RunKind; chapters: RunChapter[] }) {
  const score: Column<RunChapter> = { head: t.score, kind: 'number', cell: ({ score }) => <b>{score ?? NONE}</b> };
  return (
    <Table
      className={cx(page.table, styles.chapters)}
      rows={chapters}
      onOpen={({ chapter }) => openChapter(chapter)}
      columns={[
        { head: t.chapterColumn, kind: 'name', cell: ({ chapter, title }) => `${t.chapter(chapter)} ${title}` },
        { head: t.verdict, cell: (row) => <Outcome {...{ kind, row }} /> },
        { head: t.characters, kind: 'number', cell: ({ length }) => (length > 0 ? grouped(length) : NONE) },
        ...(kind === 'draft' || kind === 'read' ? [score] : []),
      ]}
    />
  );
}

function Outcome({ kind, row }: { kind: RunKind; row: RunChapter }) {
  const { state, verdict } = row;
  const shown = verdict && shownVerdict(verdict, row.pass === true);
  return (
    <div className={styles.verdict}>
      {shown && <Badge tone={shown.tone}>{shown.label}</Badge>}
      {state === 'finalized' ? (
        <Badge icon={Stamp}>{t.finalized}</Badge>
      ) : (
        !verdict && t[state === 'read' ? DONE[kind] : state]
      )}
      {row.issues > 0 && <Badge tone="warn">{t.issues(row.issues)}</Badge>}
      {row.violations.map((violation, place) => (
        <p key={place}>{t.say(violation)}</p>
      ))}
    </div>
  );
}
