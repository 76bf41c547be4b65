import { PenLine, Plus } from 'lucide-react';
import { useState } from 'react';
import type { Entity, EntityPage } from '@/bindings';
import { Button, FormDialog, IconButton, NumberField, TextField } from '@/shared/components';
import { commands, useUndoable } from '@/shared/shell';
import { owns, showChapter } from '@/features/memory/focus';
import styles from '@/features/memory/Memory.module.css';
import { ChapterLink, Hint, OriginBadge, Part, PinButton, Quotation, Some } from '@/features/memory/parts';
import { fieldLabel, t } from '@/features/memory/words';

const FIRST_VALUES = 30;

interface Draft {
  /** Empty for a field that the author is yet to name. */
  field: string;
  value: string;
  /** The chapter that gave the value. A correction before it would be overruled there. */
  since?: number | null;
}

export function StateAt({ page, at }: { page: EntityPage; at: number }) {
  const { entity, fields, history, pinned, written, last_finished } = page;
  const [draft, setDraft] = useState<Draft | null>(null);
  const soFar = history.filter(({ slot, chapter }) => owns(entity, slot) && (chapter ?? 0) <= at);
  const latest = new Map(soFar.map((turn) => [turn.slot.field, turn]));
  const held = fields.flatMap((field) => latest.get(field) ?? []).filter(({ value }) => value);

  const add = written && (
    <Button variant="ghost" size="small" icon={Plus} onClick={() => setDraft({ field: '', value: '' })}>
      {t.addValue}
    </Button>
  );
  return (
    <Part title={t.state} aside={add}>
      {held.length === 0 && <Hint>{t.noState}</Hint>}
      <Some items={held} first={FIRST_VALUES}>
        {(shown) => (
          <dl>
            {shown.map(({ slot, chapter, value, quote, origin, rewritten }) => (
              <div key={slot.field} className={styles.held} data-fresh={chapter === at}>
                <dt>{fieldLabel(slot.field)}</dt>
                <dd className={styles.value}>
                  {value} <OriginBadge {...{ origin, rewritten }} />
                </dd>
                <dd className={styles.tools}>
                  {written && (
                    <IconButton
                      size="small"
                      icon={PenLine}
                      label={t.correct(fieldLabel(slot.field))}
                      className={styles.shy}
                      onClick={() => setDraft({ field: slot.field, value, since: chapter })}
                    />
                  )}
                  <PinButton slot={slot} pinned={pinned.includes(slot.field)} />
                </dd>
                <dd className={styles.origin}>
                  {origin === 'card' || chapter === null ? t.fromCard : <ChapterLink {...{ chapter, quote }} />}
                </dd>
                {quote && (
                  <dd className={styles.source}>
                    <Quotation {...{ chapter, quote }} />
                  </dd>
                )}
              </div>
            ))}
          </dl>
        )}
      </Some>
      {draft && (
        <CorrectionDialog
          {...{ entity, draft, at }}
          from={Math.max(draft.since ?? 0, Math.min(at, last_finished ?? at))}
          onClose={() => setDraft(null)}
        />
      )}
    </Part>
  );
}

function CorrectionDialog(props: { entity: Entity; draft: Draft; at: number; from: number; onClose: () => void }) {
  const { entity, draft, at, from, onClose } = props;
  const [field, setField] = useState(draft.field);
  const [value, setValue] = useState(draft.value);
  const [chapter, setChapter] = useState<number | null>(from);
  const correct = useUndoable((chapter: number) => commands.correctValue(entity, field, chapter, value), {
    inlineFault: true,
    undoable: (_, chapter) => t.correctionMade(chapter),
    onDone: (_, chapter) => {
      onClose();
      if (chapter > at) showChapter(chapter);
    },
  });
  return (
    <FormDialog
      title={draft.field ? t.correct(fieldLabel(field)) : t.addValue}
      description={t.correctText}
      confirm={t.save}
      action={correct}
      onConfirm={chapter === null ? null : () => correct.run(chapter)}
      onClose={onClose}
    >
      {!draft.field && <TextField label={t.field} placeholder={t.fieldExample} value={field} onChange={setField} />}
      <TextField label={t.value} hint={draft.field && t.valueHint} value={value} onChange={setValue} />
      <NumberField label={t.fromChapter} value={chapter} onChange={setChapter} />
    </FormDialog>
  );
}
