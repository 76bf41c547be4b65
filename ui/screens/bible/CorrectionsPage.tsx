import { Eraser } from 'lucide-react';
import type { Correction } from '@/bindings';
import { useChapter } from '@/shared/book/navigation';
import { Badge, FieldRow, NumberField, SelectField, showDialog, Table, TextArea, TextField } from '@/shared/components';
import styles from '@/shared/components/Page.module.css';
import { commands, useCommand } from '@/shared/shell';
import { RowDialog } from '@/editor/forms/RowDialog';
import { CORRECTION_KINDS } from '@/features/bible/corrections';
import { TablePage } from '@/features/bible/TablePage';
import { t } from './words';

export function CorrectionsPage() {
  const query = useCommand('corrections', []);
  return (
    <TablePage
      file="设定/修正记录.md"
      title={t.corrections}
      query={query}
      empty={{ icon: Eraser, title: t.correctionsEmpty, text: t.correctionsText }}
      addLabel={t.addCorrection}
      onAdd={() => showDialog(CorrectionDialog, { old: null })}
    >
      <Table
        className={styles.rows}
        rows={query.data?.toSorted((a, b) => b.chapter - a.chapter) ?? []}
        onOpen={(old) => showDialog(CorrectionDialog, { old })}
        columns={[
          { head: t.source, className: styles.tight, cell: ({ chapter }) => t.chapter(chapter) },
          { head: t.kind, className: styles.tight, cell: ({ kind }) => <Badge>{t[kind]}</Badge> },
          { head: t.subject, className: styles.tight, cell: ({ subject }) => subject },
          { head: t.description, kind: 'name', cell: ({ description }) => description },
          { head: t.remedy, cell: ({ remedy }) => remedy },
        ]}
      />
    </TablePage>
  );
}

function CorrectionDialog({ old, onClose }: { old: Correction | null; onClose: () => void }) {
  const chapter = useChapter()?.number ?? 1;
  return (
    <RowDialog<Correction>
      title={old ? t.correction : t.addCorrection}
      initial={old ?? { chapter, kind: '剧情逻辑', subject: '', description: '', remedy: '' }}
      save={(row) => (old ? commands.updateCorrection(old, row) : commands.addCorrection(row))}
      removal={old ? { run: () => commands.removeCorrection(old), done: t.correctionRemoved } : undefined}
      onClose={onClose}
    >
      {(row, change) => (
        <>
          <TextArea
            label={t.description}
            rows={2}
            value={row.description}
            onChange={(description) => change({ description })}
          />
          <TextArea label={t.remedy} rows={2} value={row.remedy} onChange={(remedy) => change({ remedy })} />
          <FieldRow>
            <NumberField
              label={t.source}
              value={row.chapter}
              onChange={(typed) => change({ chapter: typed ?? row.chapter })}
            />
            <SelectField
              label={t.kind}
              value={row.kind}
              options={t.options(CORRECTION_KINDS)}
              onChange={(kind) => change({ kind })}
            />
            <TextField
              label={t.subject}
              placeholder={t.subjectPlaceholder}
              value={row.subject}
              onChange={(subject) => change({ subject })}
            />
          </FieldRow>
        </>
      )}
    </RowDialog>
  );
}
