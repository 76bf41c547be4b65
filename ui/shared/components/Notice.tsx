import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { asFault } from '../shell';
import { t } from '../words';
import { Button } from './Button';
import styles from './Notice.module.css';
import { cx, type Tone } from './style';

const ICONS = { neutral: Info, info: Info, good: CircleCheck, warn: TriangleAlert, accent: CircleAlert };

interface NoticeProps {
  tone?: Tone;
  title: ReactNode;
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Notice({ tone = 'info', title, action, className, children }: NoticeProps) {
  const Icon = ICONS[tone];
  return (
    <div role={tone === 'accent' ? 'alert' : 'status'} data-tone={tone} className={cx(styles.notice, className)}>
      <Icon size={16} />
      <div className={styles.text}>
        <p>{title}</p>
        {children && <div className={styles.detail}>{children}</div>}
      </div>
      {action}
    </div>
  );
}

interface FaultProps extends Partial<NoticeProps> {
  error: unknown;
  onRetry?: () => void;
}

/** The cause of a failed command and what to do next, then the children. Shows nothing while there is no error. */
export function FaultNotice({ error, onRetry, children, ...notice }: FaultProps) {
  if (!error) return null;
  const { message, advice } = asFault(error);
  const retry = onRetry && (
    <Button size="small" onClick={onRetry}>
      {t.retry}
    </Button>
  );
  return (
    <Notice tone="accent" title={t.say(message)} action={retry} {...notice}>
      {advice && t.say(advice)}
      {children}
    </Notice>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** How to fill it. */
  text?: string;
  /** The buttons that do so. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, children }: EmptyProps) {
  return (
    <div className={styles.empty}>
      <span className={styles.emblem}>
        <Icon size={22} />
      </span>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}
