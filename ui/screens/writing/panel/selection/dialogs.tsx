import { type ReactNode, useState } from 'react';
import type { Action, Decision, NewThread, Scope, Tier } from '@/bindings';
import { Button, CancelButton, Dialog, Field, Select, TextField } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { useTerms } from '@/features/review/terms';
import { TIERS, tierWords } from '@/features/threads/tiers';
import { Choices, Quote } from '../parts/parts';
import styles from './Selection.module.css';
import { words } from './words';

/** A new thread is more than a decision about the chapter: it gets a row of its own. */
export type Said = Decision | { decision: 'plant'; thread: NewThread };

interface Props {
  quote: string;
  busy: boolean;
  onDecide: (decision: Said) => void;
  onClose: () => void;
}

const NEW = ' new';
const CHARACTER_FIELDS = ['位置', '状态', '情感', '修为', '身份', '持有'].map((value) => ({ value, label: value }));

interface FrameProps extends Props {
  title: string;
  /** Null while the form is not complete. */
  decision: Said | null;
  children: ReactNode;
}

function PassageDialog({ title, quote, decision, busy, onDecide, onClose, children }: FrameProps) {
  const t = useWords(words);
  return (
    <Dialog
      title={title}
      onClose={onClose}
      onSubmit={() => {
        if (decision) onDecide(decision);
      }}
      actions={
        <>
          <CancelButton onClick={onClose} />
          <Button variant="primary" type="submit" disabled={!decision} busy={busy}>
            {t.note}
          </Button>
        </>
      }
    >
      <Quote text={quote} />
      {children}
    </Dialog>
  );
}

export function ThreadDialog(props: Props) {
  const t = useWords(words);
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
      <Field label={t.whichThread}>
        <Select
          label={t.whichThread}
          value={id}
          options={[{ value: NEW, label: t.newThread }, ...known]}
          onChange={choose}
        />
      </Field>
      {id === NEW ? (
        <>
          <TextField label={t.threadName} value={name} onChange={setName} />
          <div className={styles.pair}>
            <Field label={t.tier}>
              <Choices
                label={t.tier}
                options={TIERS.map((value) => ({ value, label: t.say(tierWords[value]) }))}
                value={tier}
                onChange={setTier}
              />
            </Field>
            <TextField label={t.target} placeholder={t.targetHint} value={target} onChange={setTarget} />
          </div>
        </>
      ) : (
        <Field label={t.threadEvent}>
          <Choices
            label={t.threadEvent}
            options={(['planted', 'advanced', 'resolved'] as const).map((value) => ({ value, label: t[value] }))}
            value={status}
            onChange={setStatus}
          />
        </Field>
      )}
    </PassageDialog>
  );
}

export function ChangeDialog(props: Props) {
  const t = useWords(words);
  const terms = useTerms();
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
        <Field label={t.action}>
          <Select label={t.action} value={action} options={terms.options('action')} onChange={setAction} />
        </Field>
        <TextField label={t.value} value={value} onChange={setValue} />
      </div>
    </PassageDialog>
  );
}
