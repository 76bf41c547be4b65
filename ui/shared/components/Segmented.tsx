import { Tabs } from '@base-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Segmented.module.css';

interface Props<Value> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: ReactNode; icon?: LucideIcon; disabled?: boolean }[];
  onChange: (value: Value) => void;
  className?: string;
}

/** A row of tabs that share their width. */
export function Segmented<Value extends string>({ label, value, options, onChange, className }: Props<Value>) {
  return (
    <Tabs.Root value={value} onValueChange={(chosen: Value) => onChange(chosen)} className={className}>
      <Tabs.List aria-label={label} className={styles.list}>
        {options.map(({ value, label, icon: Icon, disabled }) => (
          <Tabs.Tab key={value} value={value} disabled={disabled} className={styles.tab}>
            {Icon && <Icon size={14} />}
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
    </Tabs.Root>
  );
}
