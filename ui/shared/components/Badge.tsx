import { Meter as BaseMeter } from '@base-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './Badge.module.css';
import { cx, type Tone } from './style';

interface BadgeProps extends ComponentProps<'span'> {
  tone?: Tone;
  icon?: LucideIcon;
}

export function Badge({ tone = 'neutral', icon: Icon, className, children, ...rest }: BadgeProps) {
  return (
    <span data-tone={tone} className={cx(styles.badge, className)} {...rest}>
      {Icon && <Icon size={12} />}
      {children}
    </span>
  );
}

interface MeterProps {
  label: string;
  value: number;
  max: number;
  tone?: Tone;
}

export function Meter({ label, value, max, tone = 'accent' }: MeterProps) {
  return (
    <BaseMeter.Root aria-label={label} value={Math.min(value, max)} max={max} data-tone={tone} className={styles.meter}>
      <BaseMeter.Indicator className={styles.level} />
    </BaseMeter.Root>
  );
}
