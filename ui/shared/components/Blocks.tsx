import type { ComponentProps, ReactNode } from 'react';
import styles from './Blocks.module.css';
import { cx, type Tone } from './style';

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

export interface Figure {
  label: string;
  /** A dash is shown without it. */
  value?: string;
  detail?: string;
  tone?: Tone;
}

/** Large numbers side by side. `className` lays them out, and gives the size of the `b` that holds each. */
export const Figures = ({ figures, className }: { figures: Figure[]; className?: string }) => (
  <dl className={cx(styles.figures, className)}>
    {figures.map(({ label, value, detail, tone }) => (
      <div key={label} data-tone={tone}>
        <dt>{label}</dt>
        <dd>
          <b data-none={!value}>{value ?? '–'}</b>
          {detail}
        </dd>
      </div>
    ))}
  </dl>
);
