import { ArrowRight } from 'lucide-react';
import type { ComponentProps } from 'react';
import type { NameChange, RenameRequest } from '@/bindings';
import { Checkbox, Choices, cx, Field, plainOptions, useSettledInput } from '@/shared/components';
import field from '@/shared/components/Field.module.css';
import { containing } from '@/shared/containing';
import { useCommand } from '@/shared/shell';
import styles from './Rename.module.css';
import { t } from './words';

const MOST_OFFERS = 12;

export type Names = Omit<RenameRequest, 'unfolded'>;

interface Props {
  names: Names;
  onChange: (names: Names) => void;
}

type InputProps = Omit<ComponentProps<'input'>, 'onChange'> & {
  label: string;
  value: string;
  onChange: (name: string) => void;
};

function NameInput({ label, value, onChange, ...rest }: InputProps) {
  const input = useSettledInput(value, onChange);
  return (
    <Field label={label}>
      <input {...rest} {...input} lang="zh-CN" aria-label={label} className={cx(field.control, styles.name)} />
    </Field>
  );
}

/** `isGiven`: the dialog was opened for one character. */
export function NamesForm({ names, isGiven, onChange }: Props & { isGiven: boolean }) {
  const cast = useCommand('castMembers', []).data ?? [];
  const typed = names.old.trim();
  const matching = cast.filter(({ name, aliases }) => [name, ...aliases].some(containing(typed)));
  const offers = isGiven || matching.some(({ name }) => name === typed) ? [] : matching.slice(0, MOST_OFFERS);
  const choose = (old: string) => onChange({ ...names, old, given_name: null });
  return (
    <>
      <div className={styles.names}>
        <NameInput label={t.old} value={names.old} disabled={isGiven} onChange={choose} />
        <ArrowRight size={16} />
        <NameInput label={t.new} value={names.new} onChange={(name) => onChange({ ...names, new: name })} />
      </div>
      {offers.length > 0 && (
        <Choices label={t.people} options={plainOptions(offers.map(({ name }) => name))} onChange={choose} />
      )}
    </>
  );
}

export function GivenName({ offer, names, onChange }: Props & { offer: NameChange }) {
  const set = (given_name: string | null) => onChange({ ...names, given_name });
  return (
    <>
      <Checkbox checked={names.given_name !== null} onChange={(on) => set(on ? offer.new : null)}>
        {t.givenName(offer.old)}
      </Checkbox>
      {names.given_name !== null && (
        <NameInput label={t.givenNameBecomes(offer.old)} value={names.given_name} onChange={set} />
      )}
    </>
  );
}
