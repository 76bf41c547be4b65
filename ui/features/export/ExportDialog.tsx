import { BookOpen, Files, FileText, FileType } from 'lucide-react';
import { useState } from 'react';
import type { ExportFormat, ExportRequest } from '@/bindings';
import {
  Button,
  CancelButton,
  Checkbox,
  Dialog,
  FaultNotice,
  Field,
  FieldRow,
  Notice,
  NumberField,
  Segmented,
  Select,
} from '@/shared/components';
import { commands, toast, useAction, useCommand } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { common } from '@/shared/words/common';
import { useSavedFirst } from '@/editor/useSavedFirst';
import { LeftOut } from '@/features/find/LeftOut';
import styles from './Export.module.css';
import { words } from './words';

const FORMATS = [
  ['txt', FileText],
  ['chapters', Files],
  ['docx', FileType],
  ['epub', BookOpen],
] as const;

/** An author exports the same way time after time. */
let lastUsed: { format: ExportFormat; indent: boolean } = { format: 'txt', indent: true };
const remember = (manner: typeof lastUsed) => (lastUsed = manner);

export function ExportDialog({ onClose }: { onClose: () => void }) {
  const t = useWords(words);
  const shared = useWords(common);
  const [manner, setManner] = useState(lastUsed);
  const [scope, setScope] = useState<'whole' | 'volume' | 'range'>('whole');
  const [chosenVolume, setVolume] = useState<string | null>(null);
  const [from, setFrom] = useState<number | null>(null);
  const [to, setTo] = useState<number | null>(null);

  const written = useCommand('chapters', []).data?.filter(({ length }) => length > 0) ?? [];
  const volumes = [...new Set(written.flatMap(({ volume }) => volume ?? []))];
  const volume = chosenVolume ?? volumes.at(-1) ?? null;
  const [first, last] = [written[0]?.key.number ?? 1, written.at(-1)?.key.number ?? 1];
  const request: ExportRequest = {
    ...manner,
    volume: scope === 'volume' ? volume : null,
    range: scope === 'range' ? [from ?? first, to ?? last] : null,
  };
  const saved = useSavedFirst('previewExport');
  const preview = useCommand('previewExport', [request], { enabled: saved, keepPrevious: true });
  const summary = preview.error ? undefined : preview.data;
  const firstGap = summary?.gaps[0];
  const save = useAction(() => commands.exportBook(request, t.choose), {
    inlineFault: true,
    onDone: (exported) => {
      if (!exported) return;
      toast(t.exported(exported.chapters, exported.path));
      onClose();
    },
  });

  return (
    <Dialog
      title={t.title}
      description={t.promise}
      size="medium"
      onClose={onClose}
      onSubmit={() => save.run()}
      actions={
        <>
          {summary && (
            <p className={styles.summary}>
              <b>{summary.path}</b>
              {shared.chapters(summary.chapters)} · {shared.length(summary.length)}
            </p>
          )}
          <CancelButton onClick={onClose} />
          <Button variant="primary" type="submit" busy={save.busy} disabled={!summary}>
            {t.confirm}
          </Button>
        </>
      }
    >
      <Field label={t.format} hint={t[`${manner.format}Hint`]}>
        <Segmented
          label={t.format}
          value={manner.format}
          onChange={(format) => setManner(remember({ ...manner, format }))}
          options={FORMATS.map(([value, icon]) => ({ value, icon, label: t[value] }))}
        />
      </Field>
      <Field label={t.scope}>
        <Segmented
          label={t.scope}
          value={scope}
          onChange={setScope}
          options={[
            { value: 'whole', label: t.whole },
            { value: 'volume', label: t.volume, disabled: volumes.length === 0 },
            { value: 'range', label: t.range },
          ]}
        />
      </Field>
      {scope === 'volume' && (
        <Select
          label={t.volume}
          value={volume}
          onChange={setVolume}
          options={volumes.map((value) => ({ value, label: value }))}
        />
      )}
      {scope === 'range' && (
        <FieldRow>
          <NumberField label={t.from} placeholder={String(first)} value={from} onChange={setFrom} />
          <NumberField label={t.to} placeholder={String(last)} value={to} onChange={setTo} />
        </FieldRow>
      )}
      <Checkbox checked={manner.indent} onChange={(indent) => setManner(remember({ ...manner, indent }))}>
        {t.indent}
      </Checkbox>
      <LeftOut title={t.leftOut} files={summary?.left_out} />
      {summary?.long_gaps.map(([start, end]) => (
        <Notice key={start} tone="warn" title={t.longGap(start, end)}>
          {t.longGapSkipped}
        </Notice>
      ))}
      {summary && firstGap !== undefined && (
        <Notice tone="warn" title={t.gaps(summary.gaps.length, firstGap)}>
          {manner.format === 'chapters' ? t.gapsSkipped : t.gapsMarked}
        </Notice>
      )}
      {summary?.notes && <Notice tone="neutral" title={t.say(summary.notes)} />}
      <FaultNotice error={preview.error ?? save.error} />
    </Dialog>
  );
}
