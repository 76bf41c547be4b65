import type { Thread, ThreadLine, ThreadRow, ThreadStatus } from '@/bindings';
import { useChapter } from '@/shared/book/navigation';
import { Field, FieldRow, NumberField, SegmentedField, SelectField, TextArea, TextField } from '@/shared/components';
import { commands, useCommand } from '@/shared/shell';
import { RowDialog } from '@/editor/forms/RowDialog';
import { Passage } from '@/features/recall/Passage';
import { TIERS } from '@/features/threads/tiers';
import { t } from './words';

const STATUSES: ThreadStatus[] = ['planned', 'planted', 'advanced', 'resolved', 'abandoned'];

const blank = (planted_chapter: number | null): ThreadRow => ({
  id: '',
  content: '',
  tier: '支线',
  status: 'planted',
  planted_chapter,
  target_text: '',
  target: null,
  advanced_chapters: [],
  ended_chapter: null,
});

/** Edits what the table says of a thread, or adds one if `line` is null. */
export function ThreadDialog({ line, onClose }: { line: ThreadLine | null; onClose: () => void }) {
  const chapter = useChapter();
  // A thread that was never planted ends in no chapter.
  const likelyEnding =
    line?.thread.status === 'planned' ? null : (line?.thread.ended_chapter ?? chapter?.number ?? null);
  return (
    <RowDialog
      title={line ? t.thread(line.row.id) : t.add}
      description={line && line.thread.status !== line.row.status ? t.replayed(t[line.thread.status]) : undefined}
      initial={line?.row ?? blank(chapter?.number ?? null)}
      save={line ? commands.updateThread : commands.addThread}
      removal={line ? { run: () => commands.removeThread(line.row.id), done: t.removed(line.row.id) } : undefined}
      onClose={onClose}
    >
      {(row, change) => (
        <>
          <TextArea
            label={t.content}
            placeholder={t.contentPlaceholder}
            value={row.content}
            onChange={(content) => change({ content })}
          />
          <FieldRow>
            <SegmentedField
              label={t.tier}
              value={row.tier}
              options={t.options(TIERS)}
              onChange={(tier) => change({ tier })}
            />
            <SelectField
              label={t.status}
              value={row.status}
              options={t.options(STATUSES)}
              onChange={(status) =>
                change({ status, ended_chapter: hasEnded(status) ? (row.ended_chapter ?? likelyEnding) : null })
              }
            />
          </FieldRow>
          <FieldRow>
            <NumberField
              label={t.plantedIn}
              value={row.planted_chapter}
              onChange={(planted_chapter) => change({ planted_chapter })}
            />
            <TextField
              label={t.target}
              placeholder={t.targetPlaceholder}
              value={row.target_text}
              onChange={(target_text) => change({ target_text })}
            />
            {hasEnded(row.status) && (
              <NumberField
                label={t.endedIn}
                value={row.ended_chapter}
                onChange={(ended_chapter) => change({ ended_chapter })}
              />
            )}
          </FieldRow>
          {line && <Latest thread={line.thread} />}
        </>
      )}
    </RowDialog>
  );
}

function Latest({ thread: { id, news } }: { thread: Thread }) {
  const trace = useCommand('threadTrace', [id]).data;
  return (
    <>
      {news && (
        <Field label={t.news}>
          <p>
            {news.text} <small>{t.chapter(news.chapter)}</small>
          </p>
        </Field>
      )}
      {trace && (
        <Field label={t.trace}>
          {/* The chapter opens behind the dialog, which so saves and closes. */}
          <div onClick={({ currentTarget }) => currentTarget.closest('form')?.requestSubmit()}>
            <Passage passage={trace} />
          </div>
        </Field>
      )}
    </>
  );
}

const hasEnded = (status: ThreadStatus) => status === 'resolved' || status === 'abandoned';
