import { Eraser } from 'lucide-react';
import { useState } from 'react';
import type { Correction } from '@/bindings';
import { useNavigation } from '@/shared/book/navigation';
import { Badge, Field, FieldRow, NumberField, Select, TextArea, TextField } from '@/shared/components';
import { commands, useCommand } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { RowDialog } from '@/editor/forms/RowDialog';
import { CORRECTION_KINDS } from '@/features/bible/corrections';
import { TablePage } from '@/features/bible/TablePage';
import { RowTable } from './RowTable';
import { words } from './words';

export function CorrectionsPage() {
  const t = useWords(words);
  const query = useCommand('corrections', []);
  const [open, setOpen] = useState<Correction | 'new' | null>(null);
  return (
    <>
      <TablePage
        file="设定/修正记录.md"
        title={t.corrections}
        query={query}
        empty={{ icon: Eraser, title: t.correctionsEmpty, text: t.correctionsText }}
        addLabel={t.addCorrection}
        onAdd={() => setOpen('new')}
      >
        <RowTable
          rows={query.data?.toSorted((a, b) => b.chapter - a.chapter) ?? []}
          onOpen={setOpen}
          columns={[
            { head: t.source, kind: 'tight', cell: ({ chapter }) => t.chapter(chapter) },
            { head: t.kind, kind: 'tight', cell: ({ kind }) => <Badge>{t[kind]}</Badge> },
            { head: t.subject, kind: 'tight', cell: ({ subject }) => subject },
            { head: t.description, kind: 'main', cell: ({ description }) => description },
            { head: t.remedy, kind: 'prose', cell: ({ remedy }) => remedy },
          ]}
        />
      </TablePage>
      {open && <CorrectionDialog old={open === 'new' ? null : open} onClose={() => setOpen(null)} />}
    </>
  );
}

function CorrectionDialog({ old, onClose }: { old: Correction | null; onClose: () => void }) {
  const t = useWords(words);
  const chapter = useNavigation().chapter?.number ?? 1;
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
            <Field label={t.kind}>
              <Select
                label={t.kind}
                value={row.kind}
                options={CORRECTION_KINDS.map((value) => ({ value, label: t[value] }))}
                onChange={(kind) => change({ kind })}
              />
            </Field>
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
