import { Stamp } from 'lucide-react';
import type { RunChapter } from '@/bindings';
import { openChapter } from '@/shared/book/navigation';
import { Badge, cx, Table } from '@/shared/components';
import { grouped } from '@/shared/words';
import { shownVerdict } from '@/features/review/terms';
import { NONE } from '../parts/Figures';
import page from '../parts/Models.module.css';
import styles from './Runs.module.css';
import { t } from './words';

export function RunTable({ chapters }: { chapters: RunChapter[] }) {
  return (
    <Table
      className={cx(page.table, styles.chapters)}
      rows={chapters}
      onOpen={({ chapter }) => openChapter(chapter)}
      columns={[
        { head: t.chapterColumn, kind: 'name', cell: ({ chapter, title }) => `${t.chapter(chapter)} ${title}` },
        { head: t.verdict, cell: (row) => <Outcome row={row} /> },
        { head: t.characters, kind: 'number', cell: ({ length }) => (length > 0 ? grouped(length) : NONE) },
        { head: t.score, kind: 'number', cell: ({ score }) => <b>{score ?? NONE}</b> },
      ]}
    />
  );
}

function Outcome({ row }: { row: RunChapter }) {
  const { state, verdict } = row;
  const shown = verdict && shownVerdict(verdict, row.pass);
  return (
    <div className={styles.verdict}>
      {shown && <Badge tone={shown.tone}>{shown.label}</Badge>}
      {state === 'finalized' ? (
        <Badge icon={Stamp}>{t.finalized}</Badge>
      ) : (
        !verdict && t[state === 'read' ? 'wasRead' : state]
      )}
      {row.issues > 0 && <Badge tone="warn">{t.issues(row.issues)}</Badge>}
      {row.violations.map((violation, place) => (
        <p key={place}>{t.say(violation)}</p>
      ))}
    </div>
  );
}
