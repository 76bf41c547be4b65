import { Select as Base } from '@base-ui/react';
import { Check, ChevronDown } from 'lucide-react';
import field from './Field.module.css';
import styles from './Popup.module.css';
import { cx } from './style';

interface Props<Value> {
  /** For screen readers; `SelectField` shows it. */
  label: string;
  value: Value | null;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => void;
  placeholder?: string;
  small?: boolean;
  className?: string;
}

export function Select<Value extends string | number>(props: Props<Value>) {
  const { label, value, options, onChange, placeholder, small, className } = props;
  return (
    <Base.Root items={options} value={value} onValueChange={(chosen) => chosen !== null && onChange(chosen)}>
      <Base.Trigger aria-label={label} className={cx(field.control, field.select, small && field.small, className)}>
        <Base.Value className="ellipsis" placeholder={placeholder} />
        <ChevronDown size={14} />
      </Base.Trigger>
      <Base.Portal>
        <Base.Positioner alignItemWithTrigger={false} align="start" sideOffset={4} className={styles.layer}>
          <Base.Popup className={styles.popup}>
            {options.map((option) => (
              <Base.Item key={option.value} value={option.value} className={styles.item}>
                <Base.ItemText>{option.label}</Base.ItemText>
                <Base.ItemIndicator className={styles.chosen}>
                  <Check size={14} />
                </Base.ItemIndicator>
              </Base.Item>
            ))}
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}
