import styles from './Blocks.module.css';
import { cx, type Tone } from './style';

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
