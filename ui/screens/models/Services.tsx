import { ClipboardPaste, KeyRound, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ModelProfile, ModelRole, Models } from '@/bindings';
import {
  Badge,
  Button,
  CancelButton,
  Dialog,
  EmptyState,
  Field,
  FieldRow,
  IconButton,
  SectionTitle,
  Select,
} from '@/shared/components';
import { commands, useAction } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { common } from '@/shared/words/common';
import styles from './parts/Models.module.css';
import { words } from './parts/words';
import { PresetDialog } from './PresetDialog';
import { ProfileDialog } from './ProfileDialog';

const PASTE = '';

export function Services({ models }: { models: Models }) {
  const t = useWords(words);
  const shared = useWords(common);
  const [editing, setEditing] = useState<ModelProfile | 'new' | null>(null);
  const [removing, setRemoving] = useState<ModelProfile | null>(null);
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setEditing('new')}>
      {t.add}
    </Button>
  );
  return (
    <>
      {models.profiles.length === 0 ? (
        <EmptyState icon={ClipboardPaste} title={t.emptyTitle} text={t.emptyText}>
          {add}
        </EmptyState>
      ) : (
        <>
          <SectionTitle>{t.roles}</SectionTitle>
          <FieldRow>
            <Choice role="drafting" models={models} />
            <Choice role="reading" models={models} />
          </FieldRow>
          <SectionTitle className={styles.apart}>{t.yours}</SectionTitle>
          <ul className={styles.profiles}>
            {models.profiles.map(({ profile, final_url, has_key }) => (
              <li key={profile.id}>
                <div>
                  <h4>
                    {profile.name} <span>{profile.model}</span>
                  </h4>
                  <p className={styles.hint}>{final_url}</p>
                </div>
                {has_key && <Badge icon={KeyRound}>{t.hasKey}</Badge>}
                <IconButton icon={Pencil} label={t.edit(profile.name)} onClick={() => setEditing(profile)} />
                <IconButton icon={Trash2} label={shared.remove} onClick={() => setRemoving(profile)} />
              </li>
            ))}
          </ul>
          <footer className={styles.foot}>
            <p className={styles.hint}>{t.privacy}</p>
            {add}
          </footer>
        </>
      )}
      {editing === 'new' && <PresetDialog onPick={setEditing} onClose={() => setEditing(null)} />}
      {editing && editing !== 'new' && <ProfileDialog initial={editing} onClose={() => setEditing(null)} />}
      {removing && <RemoveDialog profile={removing} onClose={() => setRemoving(null)} />}
    </>
  );
}

function Choice({ role, models }: { role: ModelRole; models: Models }) {
  const t = useWords(words);
  const choose = useAction((id: string) => commands.chooseModel(role, id === PASTE ? null : id));
  const services = models.profiles.map(({ profile }) => ({ value: profile.id, label: profile.name }));
  return (
    <Field label={t[role]} hint={t[`${role}Hint`]}>
      <Select
        label={t[role]}
        value={models[role] ?? PASTE}
        options={[{ value: PASTE, label: t.paste }, ...services]}
        placeholder={t.paste}
        onChange={(id) => choose.run(id)}
      />
    </Field>
  );
}

function RemoveDialog({ profile, onClose }: { profile: ModelProfile; onClose: () => void }) {
  const t = useWords(words);
  const shared = useWords(common);
  const remove = useAction(() => commands.removeModel(profile.id), { onDone: onClose });
  return (
    <Dialog
      title={t.removeTitle(profile.name)}
      description={t.removeText}
      onClose={onClose}
      actions={
        <>
          <CancelButton onClick={onClose} />
          <Button variant="danger" busy={remove.busy} onClick={() => remove.run()}>
            {shared.remove}
          </Button>
        </>
      }
    />
  );
}
