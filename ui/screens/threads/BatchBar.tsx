import { CalendarClock, Check, type LucideIcon, RotateCcw, Sprout, Trash2, X } from 'lucide-react';
import { useState } from 'react';
import type { ThreadChange, ThreadLine, ThreadStatus } from '@/bindings';
import { Button, FormDialog, IconButton, NumberField, showDialog, TextField } from '@/shared/components';
import { commands, useUndoable } from '@/shared/shell';
import styles from './Threads.module.css';
import { t } from './words';

type Kind = ThreadChange['kind'];
type Asking = 'plan' | 'retarget' | 'resolve';

/** Each action is offered while some selected thread has one of these statuses. */
const ACTIONS: [Kind, LucideIcon, ThreadStatus[]][] = [
  ['plan', Sprout, ['planned']],
  ['retarget', CalendarClock, ['planned', 'planted', 'advanced']],
  ['resolve', Check, ['planted', 'advanced']],
  ['abandon', Trash2, ['planned', 'planted', 'advanced']],
  ['reopen', RotateCcw, ['resolved', 'abandoned']],
];

function useChange(onDone: () => void, inlineFault = false) {
  return useUndoable(([ids, change]: [string[], ThreadChange]) => commands.changeThreads(ids, change), {
    inlineFault,
    undoable: (count, [, { kind }]) => (count === 0 ? t.unchanged : t.acted(t[kind], count)),
    onDone,
  });
}

/** What can be done to the selected threads, all in one change. */
export function BatchBar({ lines, onDone }: { lines: ThreadLine[]; onDone: () => void }) {
  const change = useChange(onDone);
  return (
    <div role="toolbar" aria-label={t.selected(lines.length)} className={styles.batch}>
      <strong>{t.selected(lines.length)}</strong>
      {ACTIONS.map(([kind, icon, statuses]) => {
        const ids = lines.filter(({ thread }) => statuses.includes(thread.status)).map(({ row }) => row.id);
        const act = () =>
          kind === 'abandon' || kind === 'reopen'
            ? change.run([ids, { kind }])
            : showDialog(BatchDialog, { kind, ids, onDone });
        return (
          ids.length > 0 && (
            <Button key={kind} variant="ghost" icon={icon} disabled={change.busy} onClick={act}>
              {t[kind]}
              {ids.length < lines.length && <span className={styles.count}>{ids.length}</span>}
            </Button>
          )
        );
      })}
      <IconButton icon={X} label={t.unselect} onClick={onDone} />
    </div>
  );
}

interface DialogProps {
  kind: Asking;
  ids: string[];
  onDone: () => void;
  onClose: () => void;
}

function BatchDialog({ kind, ids, onDone, onClose }: DialogProps) {
  const [chapter, setChapter] = useState<number | null>(null);
  const [target, setTarget] = useState('');
  const action = useChange(() => {
    onClose();
    onDone();
  }, true);
  const change = {
    retarget: { kind: 'retarget' as const, target },
    resolve: { kind: 'resolve' as const, chapter },
    plan: chapter === null ? null : { kind: 'plan' as const, chapter },
  }[kind];
  return (
    <FormDialog
      title={t.acting(t[kind], ids.length)}
      description={t[`${kind}Text`]}
      confirm={t[kind]}
      action={action}
      onConfirm={change && (() => action.run([ids, change]))}
      onClose={onClose}
    >
      {kind === 'retarget' ? (
        <TextField label={t.target} placeholder={t.targetPlaceholder} value={target} onChange={setTarget} />
      ) : (
        <NumberField label={kind === 'plan' ? t.plantedIn : t.endedIn} value={chapter} onChange={setChapter} />
      )}
    </FormDialog>
  );
}
