import { useState } from 'react';
import type { Entity, EntityPage, EntityRow } from '@/bindings';
import {
  Button,
  CancelButton,
  Chip,
  ChipGroup,
  Dialog,
  FaultNotice,
  Field,
  SearchField,
  Segmented,
} from '@/shared/components';
import { holding } from '@/shared/holding';
import { commands, useUndoable } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { turnTo } from '@/features/memory/focus';
import styles from '@/features/memory/Memory.module.css';
import { Hint, Part } from '@/features/memory/parts';
import { words } from '@/features/memory/words';

const MOST_OFFERED = 18;

export function MergeDialog({ entity, peers, onClose }: { entity: Entity; peers: EntityRow[]; onClose: () => void }) {
  const t = useWords(words);
  const [sought, setSought] = useState('');
  const [other, setOther] = useState('');
  const [keepsOwn, setKeepsOwn] = useState(false);
  const [name, keeper] = keepsOwn ? [other, entity.name] : [entity.name, other];
  const merge = useUndoable(() => commands.mergeEntities({ ...entity, name }, keeper), {
    inlineFault: true,
    undoable: () => t.merged(name, keeper),
    onDone: (page) => {
      onClose();
      turnTo(page);
    },
  });
  /** Peers come best known first, and the better known name is the likelier one to keep. */
  function choose(other: string) {
    setOther(other);
    setKeepsOwn(peers.find((row) => [other, entity.name].includes(row.entity.name))?.entity.name !== other);
  }
  const holds = holding(sought);
  const offered = peers
    .filter((row) => [row.entity.name, ...row.aliases].some(holds))
    .map((row) => row.entity.name)
    .filter((name) => name !== entity.name)
    .slice(0, MOST_OFFERED);
  const actions = (
    <>
      <CancelButton onClick={onClose} />
      <Button variant="primary" disabled={!other} busy={merge.busy} onClick={() => merge.run()}>
        {t.merge}
      </Button>
    </>
  );
  return (
    <Dialog title={t.mergeTitle(entity.name)} description={t.mergeText} {...{ actions, onClose }}>
      <SearchField label={t.findOther} value={sought} onChange={setSought} />
      {offered.length === 0 && <Hint>{t.noMatch}</Hint>}
      <ChipGroup label={t.findOther}>
        {offered.map((name) => (
          <Chip key={name} selected={name === other} onClick={() => choose(name)}>
            {name}
          </Chip>
        ))}
      </ChipGroup>
      {other && (
        <Field label={t.keepName}>
          <Segmented
            label={t.keepName}
            value={keeper}
            options={[other, entity.name].map((value) => ({ value, label: value }))}
            onChange={(kept) => setKeepsOwn(kept === entity.name)}
          />
        </Field>
      )}
      <FaultNotice error={merge.error} />
    </Dialog>
  );
}

export function MergedNames({ page: { entity, merged } }: { page: EntityPage }) {
  const t = useWords(words);
  const part = useUndoable((name: string) => commands.partEntity({ ...entity, name }), {
    undoable: (_, name) => t.parted(name),
  });
  if (merged.length === 0) return null;
  return (
    <Part title={t.mergedIn}>
      <ul>
        {merged.map((name) => (
          <li key={name} className={styles.pin}>
            <span className={styles.name}>{name}</span>
            <Button size="small" onClick={() => part.run(name)}>
              {t.part}
            </Button>
          </li>
        ))}
      </ul>
    </Part>
  );
}
