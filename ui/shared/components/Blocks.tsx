import type { ComponentProps, ReactNode } from 'react';
import styles from './Blocks.module.css';
import { cx } from './style';

/** A small caption with a hairline after it, and perhaps a count or an action at its end. */
export function SectionTitle({ aside, className, children }: ComponentProps<'div'> & { aside?: ReactNode }) {
  return (
    <div className={cx(styles.section, className)}>
      <h3>{children}</h3>
      <hr />
      {aside}
    </div>
  );
}

export const Card = ({ className, ...rest }: ComponentProps<'div'>) => (
  <div className={cx(styles.card, className)} {...rest} />
);

export const Actions = ({ children }: { children: ReactNode }) => <div className={styles.actions}>{children}</div>;

export const Points = ({ items }: { items: readonly string[] }) => (
  <ul className={styles.points}>
    {items.map((item, index) => (
      <li key={index}>
        <p>{item}</p>
      </li>
    ))}
  </ul>
);
