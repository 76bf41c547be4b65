import { Checkbox as BaseCheckbox, Switch as BaseSwitch } from '@base-ui/react';
import { Check } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';
import styles from './Field.module.css';
import { cx } from './style';

interface FieldProps {
  label: string;
  hint?: string;
  /** Shows no caption. The control keeps the label for screen readers. */
  bare?: boolean;
  className?: string;
  children: ReactNode;
}

/** A caption over any control or group of controls. */
export function Field({ label, hint, bare, className, children }: FieldProps) {
  const id = useId();
  if (bare) return <div className={className}>{children}</div>;
  return (
    <div role="group" aria-labelledby={id} className={cx(styles.field, className)}>
      <span id={id} className={styles.label}>
        {label}
      </span>
      {children}
      {hint && <span className="hint">{hint}</span>}
    </div>
  );
}

type TextProps<Tag extends 'input' | 'textarea'> = Omit<ComponentProps<Tag>, 'onChange'> &
  Omit<FieldProps, 'children'> & { onChange: (text: string) => void };

export function TextField({ label, hint, bare, className, onChange, ...rest }: TextProps<'input'>) {
  return (
    <Field {...{ label, hint, bare, className }}>
      <input
        aria-label={label}
        className={styles.control}
        autoComplete="off"
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </Field>
  );
}

export function TextArea({ label, hint, bare, className, onChange, ...rest }: TextProps<'textarea'>) {
  return (
    <Field {...{ label, hint, bare, className }}>
      <textarea
        aria-label={label}
        className={cx(styles.control, styles.area)}
        rows={3}
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </Field>
  );
}

interface ToggleProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  'aria-label'?: string;
  children?: ReactNode;
}

export function Checkbox({ onChange, children, ...rest }: ToggleProps) {
  return (
    <label className={styles.toggle}>
      <BaseCheckbox.Root className={styles.checkbox} onCheckedChange={(checked) => onChange(checked)} {...rest}>
        <BaseCheckbox.Indicator render={<Check size={12} />} />
      </BaseCheckbox.Root>
      {children}
    </label>
  );
}

export function Switch({ onChange, children, ...rest }: ToggleProps) {
  return (
    <label className={styles.toggle}>
      <BaseSwitch.Root className={styles.switch} onCheckedChange={(checked) => onChange(checked)} {...rest}>
        <BaseSwitch.Thumb className={styles.thumb} />
      </BaseSwitch.Root>
      {children}
    </label>
  );
}
