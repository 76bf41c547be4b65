import { useState } from 'react';
import type { Entity, EntityPage, EntityRow } from '@/bindings';
import { Button, Choices, FormDialog, plainOptions, SearchField, SegmentedField } from '@/shared/components';
import { containing } from '@/shared/containing';
import { commands, useCommand, useUndoable } from '@/shared/shell';
import { turnTo } from '@/features/memory/focus';
import styles from '@/features/memory/Memory.module.css';
import { Hint, Part } from '@/features/memory/parts';
import { Proposals } from '@/features/memory/Proposals';
import { t } from '@/features/memory/words';

const MOST_OFFERED = 18;

export function MergeDialog({ entity, peers, onClose }: { entity: Entity; peers: EntityRow[]; onClose: () => void }) {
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
  const holds = containing(sought);
  const offered = peers
    .filter((row) => [row.entity.name, ...row.aliases].some(holds))
    .map((row) => row.entity.name)
    .filter((name) => name !== entity.name)
    .slice(0, MOST_OFFERED);
  return (
    <FormDialog
      title={t.mergeTitle(entity.name)}
      description={t.mergeText}
      clickOnly
      confirm={t.merge}
      action={merge}
      onConfirm={other ? merge.run : null}
      onClose={onClose}
    >
      <SearchField label={t.findOther} value={sought} onChange={setSought} />
      {offered.length === 0 && <Hint>{t.noMatch}</Hint>}
      <Choices label={t.findOther} options={plainOptions(offered)} value={other} onChange={choose} />
      {other && (
        <SegmentedField
          label={t.keepName}
          value={keeper}
          options={plainOptions([other, entity.name])}
          onChange={(kept) => setKeepsOwn(kept === entity.name)}
        />
      )}
    </FormDialog>
  );
}

export function MergedNames({ page: { entity, merged } }: { page: EntityPage }) {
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

export function SameEntities() {
  const proposals = useCommand('mergeProposals', []).data?.filter(({ scope }) => scope !== null);
  if (!proposals?.length) return null;
  return (
    <Part title={t.proposals} aside={proposals.length}>
      <Proposals proposals={proposals} />
    </Part>
  );
}
