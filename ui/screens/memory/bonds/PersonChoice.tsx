import { type ReactNode, useState } from 'react';
import { Chip, ChipGroup, onEnter, SearchField } from '@/shared/components';
import { containing } from '@/shared/containing';
import styles from './People.module.css';
import { t } from './words';

const MOST = 6;

interface Props {
  label: string;
  /** The likeliest first. */
  names: string[];
  value: string | null;
  onChange: (name: string) => void;
  /** Chips that come before the names. */
  children?: ReactNode;
}

/** One person out of five, or out of hundreds. */
export function PersonChoice({ label, names, value, onChange, children }: Props) {
  const [sought, setSought] = useState('');
  const found = names.filter(containing(sought)).slice(0, MOST);
  return (
    <div className={styles.choice}>
      <small aria-hidden>{label}</small>
      <ChipGroup label={label}>
        {children}
        {[...new Set([...found, ...(value ? [value] : [])])].map((name) => (
          <Chip key={name} selected={name === value} onClick={() => onChange(name)}>
            {name}
          </Chip>
        ))}
      </ChipGroup>
      {(names.length > MOST || sought) && (
        <SearchField
          label={t.find}
          value={sought}
          onChange={setSought}
          onKeyDown={onEnter(() => found[0] && onChange(found[0]))}
        />
      )}
    </div>
  );
}

/** Each name once, the most frequent first. */
export function byFrequency(names: string[]) {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([name]) => name);
}
