import { type ReactNode, useState } from 'react';
import type { Action, Decision, NewThread, Scope, Tier } from '@/bindings';
import { Choices, ChoicesField, FormDialog, plainOptions, SelectField, TextField } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { terms } from '@/features/review/terms';
import { TIERS } from '@/features/threads/tiers';
import { Quote } from '../parts/parts';
import styles from './Selection.module.css';
import { t } from './words';

/** A new thread is more than a decision about the chapter: it gets a row of its own. */
export type Said = Decision | { decision: 'plant'; thread: NewThread };

interface Props {
  quote: string;
  busy: boolean;
  onDecide: (decision: Said) => void;
  onClose: () => void;
}

const NEW = ' new';
const CHARACTER_FIELDS = plainOptions(['位置', '状态', '情感', '修为', '身份', '持有']);

interface FrameProps extends Props {
  title: string;
  /** Null while the form is not complete. */
  decision: Said | null;
  children: ReactNode;
}

function PassageDialog({ title, quote, decision, busy, onDecide, onClose, children }: FrameProps) {
  return (
    <FormDialog
      title={title}
      confirm={t.note}
      action={{ busy }}
      onConfirm={decision && (() => onDecide(decision))}
      onClose={onClose}
    >
      <Quote text={quote} />
      {children}
    </FormDialog>
  );
}

export function ThreadDialog(props: Props) {
  const threads = useCommand('threadBoard', []).data ?? [];
  const [id, setId] = useState(NEW);
  const [name, setName] = useState('');
  const [status, setStatus] = useState<'planted' | 'advanced' | 'resolved'>('advanced');
  const [tier, setTier] = useState<Tier>('支线');
  const [target, setTarget] = useState('');
  const { quote } = props;
  const planting: Said | null = name.trim() ? { decision: 'plant', thread: { name, tier, target, quote } } : null;
  const choose = (chosen: string) => {
    setId(chosen);
    setStatus(threads.find(({ row }) => row.id === chosen)?.thread.status === 'planned' ? 'planted' : 'advanced');
  };
  const known = threads.map(({ row }) => ({ value: row.id, label: `${row.id} ${row.content}` }));
  return (
    <PassageDialog
      {...props}
      title={t.threadTitle}
      decision={id === NEW ? planting : { decision: 'thread', mark: { thread: id, status, quote } }}
    >
      <SelectField
        label={t.whichThread}
        value={id}
        options={[{ value: NEW, label: t.newThread }, ...known]}
        onChange={choose}
      />
      {id === NEW ? (
        <>
          <TextField label={t.threadName} value={name} onChange={setName} />
          <div className={styles.pair}>
            <ChoicesField label={t.tier} options={t.options(TIERS)} value={tier} onChange={setTier} />
            <TextField label={t.target} placeholder={t.targetHint} value={target} onChange={setTarget} />
          </div>
        </>
      ) : (
        <ChoicesField
          label={t.threadEvent}
          options={t.options(['planted', 'advanced', 'resolved'])}
          value={status}
          onChange={setStatus}
        />
      )}
    </PassageDialog>
  );
}

export function ChangeDialog(props: Props) {
  const [scope, setScope] = useState<Scope>('characters');
  const [typedName, setName] = useState('');
  const [field, setField] = useState('');
  const [action, setAction] = useState<Action>('set');
  const [value, setValue] = useState('');
  const named = scope !== 'world_state';
  const name = named ? typedName : '';
  const complete = (name.trim() || !named) && field.trim() && value.trim();
  return (
    <PassageDialog
      {...props}
      title={t.changeTitle}
      decision={complete ? { decision: 'change', scope, name, field, action, value, quote: props.quote } : null}
    >
      <Choices label={t.scope} options={terms.options('scope')} value={scope} onChange={setScope} />
      <div className={styles.pair}>
        {named && <TextField label={t.name} value={name} onChange={setName} />}
        <TextField label={t.field} value={field} onChange={setField} />
      </div>
      {scope === 'characters' && (
        <Choices label={t.field} options={CHARACTER_FIELDS} value={field} onChange={setField} />
      )}
      <div className={styles.pair}>
        <SelectField label={t.action} value={action} options={terms.options('action')} onChange={setAction} />
        <TextField label={t.value} value={value} onChange={setValue} />
      </div>
    </PassageDialog>
  );
}
