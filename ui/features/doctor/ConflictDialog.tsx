import { useQuery } from '@tanstack/react-query';
import type { ConflictSide } from '@/bindings';
import { Button, Dialog, FaultNotice } from '@/shared/components';
import { commands, useUndoable } from '@/shared/shell';
import styles from './ConflictDialog.module.css';
import { t } from './words';

export function ConflictDialog({ copy, onClose }: { copy: string; onClose: () => void }) {
  const settle = useUndoable((keepCopy: boolean) => commands.settleConflict(copy, keepCopy), {
    onDone: onClose,
    undoable: (_, keepCopy) => (keepCopy ? t.keptCopy : t.droppedCopy),
  });
  const { data, error } = useQuery({
    queryKey: ['conflict', copy],
    queryFn: () => commands.conflict(copy),
    enabled: !settle.busy,
    gcTime: 0,
  });
  const actions = (
    <>
      <Button disabled={settle.busy} onClick={() => settle.run(false)}>
        {data?.original ? t.keepOriginal : t.dropCopy}
      </Button>
      {data?.original && (
        <Button disabled={settle.busy} onClick={() => settle.run(true)}>
          {t.keepCopy}
        </Button>
      )}
    </>
  );
  const description = data && (data.original ? t.compareText : t.aloneText);
  return (
    <Dialog title={t.compare} description={description} size="wide" onClose={onClose} actions={actions}>
      <FaultNotice error={error} />
      {data && (
        <div className={styles.sides}>
          {data.original && <Side name={t.inBook} side={data.original} />}
          <Side name={t.theCopy} side={data.copy} />
        </div>
      )}
    </Dialog>
  );
}

function Side({ name, side: { path, lines } }: { name: string; side: ConflictSide }) {
  return (
    <section aria-label={name} className={styles.side}>
      <h3>
        {name} <span>{path}</span>
      </h3>
      {lines.map(({ text, differs }, index) => (
        <p key={index}>{differs ? <mark>{text}</mark> : text}</p>
      ))}
    </section>
  );
}
