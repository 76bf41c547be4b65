import { ClipboardPaste, KeyRound, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ModelProfile, ModelRole, Models } from '@/bindings';
import {
  Badge,
  Button,
  EmptyState,
  FieldRow,
  FormDialog,
  IconButton,
  SectionTitle,
  SelectField,
  showDialog,
} from '@/shared/components';
import { commands, useAction } from '@/shared/shell';
import styles from './parts/Models.module.css';
import { t } from './parts/words';
import { PresetDialog } from './PresetDialog';
import { editProfile } from './ProfileDialog';

const PASTE = '';

export function Services({ models }: { models: Models }) {
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => showDialog(PresetDialog, {})}>
      {t.add}
    </Button>
  );
  if (models.profiles.length === 0)
    return (
      <EmptyState icon={ClipboardPaste} title={t.emptyTitle} text={t.emptyText}>
        {add}
      </EmptyState>
    );
  return (
    <>
      <SectionTitle>{t.roles}</SectionTitle>
      <FieldRow>
        <Choice role="drafting" models={models} />
        <Choice role="reading" models={models} />
      </FieldRow>
      <SectionTitle className={styles.apart}>{t.yours}</SectionTitle>
      <ul className={styles.profiles}>
        {models.profiles.map(({ profile, final_url, has_key }) => (
          <li className="row" key={profile.id}>
            <div>
              <h4>
                {profile.name} <span>{profile.model}</span>
              </h4>
              <p className={styles.hint}>{final_url}</p>
            </div>
            {has_key && <Badge icon={KeyRound}>{t.hasKey}</Badge>}
            <IconButton icon={Pencil} label={t.edit(profile.name)} onClick={() => editProfile(profile)} />
            <IconButton icon={Trash2} label={t.remove} onClick={() => showDialog(RemoveDialog, { profile })} />
          </li>
        ))}
      </ul>
      <footer className={styles.foot}>
        <p className={styles.hint}>{t.privacy}</p>
        {add}
      </footer>
    </>
  );
}

function Choice({ role, models }: { role: ModelRole; models: Models }) {
  const choose = useAction((id: string) => commands.chooseModel(role, id === PASTE ? null : id));
  const services = models.profiles.map(({ profile }) => ({ value: profile.id, label: profile.name }));
  return (
    <SelectField
      label={t[role]}
      hint={t[`${role}Hint`]}
      value={models[role] ?? PASTE}
      options={[{ value: PASTE, label: t.paste }, ...services]}
      placeholder={t.paste}
      onChange={(id) => choose.run(id)}
    />
  );
}

function RemoveDialog({ profile, onClose }: { profile: ModelProfile; onClose: () => void }) {
  const remove = useAction(() => commands.removeModel(profile.id), { onDone: onClose });
  return (
    <FormDialog
      title={t.removeTitle(profile.name)}
      description={t.removeText}
      variant="danger"
      confirm={t.remove}
      action={remove}
      onConfirm={remove.run}
      onClose={onClose}
    />
  );
}
