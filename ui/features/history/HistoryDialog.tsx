import { History } from 'lucide-react';
import { useState } from 'react';
import type { Versioned, VersionId, VersionRow } from '@/bindings';
import { Badge, Button, Dialog, EmptyState, FaultNotice, Segmented } from '@/shared/components';
import { commands, useCommand, useUndoable } from '@/shared/shell';
import { keepAll } from '@/shared/shell/unsaved';
import { grouped } from '@/shared/words';
import { DiffCounts, DiffView, PlainText } from './DiffView';
import styles from './History.module.css';
import { Timeline } from './Timeline';
import { t } from './words';

const VIEWS = ['sinceThen', 'thisChange', 'wholeText'] as const;

interface Props {
  subject: Versioned;
  name: string;
  published?: boolean;
  onClose: () => void;
}

export function HistoryDialog({ subject, name, published, onClose }: Props) {
  const { data: rows, error } = useCommand('versions', [subject]);
  const [picked, setPicked] = useState<number | null>(null);
  // The author has come for something other than what is there now.
  const index = picked ?? Math.max(0, rows?.findIndex(({ current }) => !current) ?? 0);
  const row = rows?.[index];
  const restore = useUndoable((id: VersionId) => commands.restoreVersion(subject, id), {
    // Restoring may be the very thing that lets the file be saved again.
    first: keepAll,
    undoable: () => t.restored,
    onDone: onClose,
  });

  function moment({ at, cause, length, current }: VersionRow, index: number) {
    const growth = length - (rows?.[index + 1]?.length ?? length);
    const signed = growth === 0 ? '' : ` · ${growth > 0 ? '+' : '−'}${grouped(Math.abs(growth))}`;
    const badge = current && <Badge tone="good">{t.current}</Badge>;
    return { at, title: t.say(cause.label), detail: t.length(length) + signed, badge };
  }

  const hint = row && (
    <p className={styles.hint} data-tone={published ? 'warn' : undefined}>
      {published ? t.publishedHint : t.restoreHint}
    </p>
  );
  const actions = row && (
    <Button variant="primary" disabled={row.current} busy={restore.busy} onClick={() => restore.run(row.id)}>
      {published ? t.restoreAnyway : t.restore}
    </Button>
  );
  return (
    <Dialog size="wide" title={t.historyOf(name)} description={t.historyText} aside={hint} {...{ actions, onClose }}>
      <FaultNotice error={error} />
      {rows?.length === 0 && <EmptyState icon={History} title={t.noVersions} text={t.noVersionsText} />}
      {rows && row && (
        <div className={styles.browser}>
          <Timeline label={t.history} moments={rows.map(moment)} chosen={index} onChoose={setPicked} />
          <Comparison subject={subject} id={row.id} before={rows[index + 1]} newest={rows[0] ?? row} />
        </div>
      )}
    </Dialog>
  );
}

interface ComparisonProps {
  subject: Versioned;
  id: VersionId;
  before: VersionRow | undefined;
  newest: VersionRow;
}

function Comparison({ subject, id, before, newest }: ComparisonProps) {
  const [wanted, setView] = useState<(typeof VIEWS)[number]>('sinceThen');
  const isNewest = id === newest.id;
  const view = wanted === 'sinceThen' && isNewest ? 'thisChange' : wanted;
  const from = view === 'thisChange' ? (before?.id ?? null) : id;
  const to = view === 'sinceThen' ? newest.id : id;
  const whole = view === 'wholeText';
  const { data: diff, error } = useCommand('compareVersions', [subject, from, to], { enabled: !whole });
  const options = VIEWS.map((value) => ({ value, label: t[value], disabled: isNewest && value === 'sinceThen' }));
  return (
    <section className={styles.pane}>
      <header className="spread">
        <Segmented label={t.view} value={view} options={options} onChange={setView} className={styles.views} />
        {!whole && diff && <DiffCounts diff={diff} />}
      </header>
      {whole ? (
        <VersionText key={to.hash} subject={subject} id={to} />
      ) : (
        <div key={`${from?.hash ?? ''} ${to.hash}`} className={styles.sheet} tabIndex={0}>
          <FaultNotice error={error} />
          {diff && <DiffView diff={diff} />}
        </div>
      )}
    </section>
  );
}

export function VersionText({ subject, id }: { subject: Versioned; id: VersionId }) {
  const { data: text, error } = useCommand('versionText', [subject, id]);
  return (
    <div className={styles.sheet} tabIndex={0}>
      <FaultNotice error={error} />
      {text !== undefined && <PlainText text={text} />}
    </div>
  );
}
