import { BookOpen, FileOutput, Files, FileText, FileType } from 'lucide-react';
import { useState } from 'react';
import type { ExportFormat, ExportRequest } from '@/bindings';
import {
  Checkbox,
  FieldRow,
  FormDialog,
  Notice,
  NumberField,
  plainOptions,
  SegmentedField,
  Select,
  showDialog,
} from '@/shared/components';
import type { Action } from '@/shared/offers';
import { commands, toast, useAction, useCommand } from '@/shared/shell';
import { useSavedFirst } from '@/editor/useSavedFirst';
import { LeftOut } from '@/features/find/LeftOut';
import styles from './Export.module.css';
import { t } from './words';

const FORMATS = [
  ['txt', FileText],
  ['chapters', Files],
  ['docx', FileType],
  ['epub', BookOpen],
] as const;

/** An author exports the same way time after time. */
let lastUsed: { format: ExportFormat; indent: boolean } = { format: 'txt', indent: true };
const remember = (settings: typeof lastUsed) => (lastUsed = settings);

export const EXPORT = {
  id: 'export',
  words: t.pairs.export,
  icon: FileOutput,
  shortcut: 'Mod+E',
  menu: 'exchange',
  run: () => showDialog(ExportDialog, {}),
} satisfies Action;

function ExportDialog({ onClose }: { onClose: () => void }) {
  const [settings, setSettings] = useState(lastUsed);
  const [scope, setScope] = useState<'whole' | 'volume' | 'range'>('whole');
  const [chosenVolume, setVolume] = useState<string | null>(null);
  const [from, setFrom] = useState<number | null>(null);
  const [to, setTo] = useState<number | null>(null);

  const written = useCommand('chapters', []).data?.filter(({ length }) => length > 0) ?? [];
  const volumes = [...new Set(written.flatMap(({ volume }) => volume ?? []))];
  const volume = chosenVolume ?? volumes.at(-1) ?? null;
  const [first, last] = [written[0]?.key.number ?? 1, written.at(-1)?.key.number ?? 1];
  const request: ExportRequest = {
    ...settings,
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
    <FormDialog
      title={t.title}
      description={t.promise}
      size="medium"
      aside={
        summary && (
          <p className={styles.summary}>
            <b className="ellipsis">{summary.path}</b>
            {t.chapters(summary.chapters)} · {t.length(summary.length)}
          </p>
        )
      }
      confirm={t.confirm}
      action={{ busy: save.busy, error: preview.error ?? save.error }}
      onConfirm={summary ? save.run : null}
      onClose={onClose}
    >
      <SegmentedField
        label={t.format}
        hint={t[`${settings.format}Hint`]}
        value={settings.format}
        onChange={(format) => setSettings(remember({ ...settings, format }))}
        options={FORMATS.map(([value, icon]) => ({ value, icon, label: t[`${value}Format`] }))}
      />
      <SegmentedField
        label={t.scope}
        value={scope}
        onChange={setScope}
        options={[
          { value: 'whole', label: t.whole },
          { value: 'volume', label: t.volume, disabled: volumes.length === 0 },
          { value: 'range', label: t.range },
        ]}
      />
      {scope === 'volume' && (
        <Select label={t.volume} value={volume} onChange={setVolume} options={plainOptions(volumes)} />
      )}
      {scope === 'range' && (
        <FieldRow>
          <NumberField label={t.from} placeholder={String(first)} value={from} onChange={setFrom} />
          <NumberField label={t.to} placeholder={String(last)} value={to} onChange={setTo} />
        </FieldRow>
      )}
      <Checkbox checked={settings.indent} onChange={(indent) => setSettings(remember({ ...settings, indent }))}>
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
          {settings.format === 'chapters' ? t.gapsSkipped : t.gapsMarked}
        </Notice>
      )}
      {summary?.notes && <Notice tone="neutral" title={t.say(summary.notes)} />}
    </FormDialog>
  );
}
