import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import { cx } from './style';
import { Tooltip } from './Tooltip';

interface ButtonProps extends ComponentProps<'button'> {
  /** A screen has one primary button: its next action. */
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
  busy?: boolean;
}

export function Button({
  variant = 'secondary',
  size = 'medium',
  icon: Icon,
  busy,
  disabled,
  className,
  children,
  ...rest
}: ButtonProps) {
  const iconSize = size === 'small' ? 14 : 16;
  return (
    <button
      type="button"
      className={cx(styles.button, styles[variant], styles[size], className)}
      disabled={disabled || busy}
      aria-busy={busy}
      {...rest}
    >
      {busy ? <LoaderCircle size={iconSize} className="spinner" /> : Icon && <Icon size={iconSize} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ label, className, ...rest }: IconButtonProps) {
  return (
    <Tooltip text={label}>
      <Button variant="ghost" aria-label={label} className={cx(styles.square, className)} {...rest} />
    </Tooltip>
  );
}

interface ChipProps extends Omit<ComponentProps<'button'>, 'disabled'> {
  selected?: boolean;
  icon?: LucideIcon;
}

/** A small choice or filter. */
export function Chip({ selected, icon: Icon, className, children, ...rest }: ChipProps) {
  return (
    <button type="button" className={cx(styles.chip, className)} aria-pressed={selected} {...rest}>
      {Icon && <Icon size={13} />}
      {children}
    </button>
  );
}

export function ChipGroup({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div role="group" aria-label={label} className={styles.chips}>
      {children}
    </div>
  );
}

interface ChoicesProps<Value> {
  label: string;
  options: readonly { value: Value; label: ReactNode }[];
  value?: Value | null;
  /** Drawn with a broken line until something is chosen. */
  guess?: Value | null;
  onChange: (value: Value) => void;
}

/** Chips of which one is chosen. */
export function Choices<Value extends string | number>({
  label,
  options,
  value,
  guess,
  onChange,
}: ChoicesProps<Value>) {
  return (
    <ChipGroup label={label}>
      {options.map((option) => (
        <Chip
          key={option.value}
          selected={option.value === value}
          className={cx(!value && option.value === guess && styles.guess)}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </Chip>
      ))}
    </ChipGroup>
  );
}

/** For a choice whose values are shown as they are. */
export const plainOptions = (values: readonly string[]) => values.map((value) => ({ value, label: value }));
