import { Fragment, type KeyboardEvent, type ReactNode } from 'react';
import styles from './History.module.css';
import { t } from './words';

interface Moment {
  at: string;
  title: string;
  detail: string;
  badge?: ReactNode;
}

interface Props {
  label: string;
  moments: Moment[];
  chosen: number;
  onChoose: (index: number) => void;
}

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** Moments under their days, newest first. It is one stop for Tab, and the arrow keys move within it. */
export function Timeline({ label, moments, chosen, onChoose }: Props) {
  const days = moments.map(({ at }) => t.day(new Date(at)));

  function step(event: KeyboardEvent<HTMLElement>) {
    const by = STEPS[event.key];
    if (by === undefined) return;
    event.preventDefault();
    const next = event.currentTarget.querySelectorAll('button')[chosen + by];
    next?.focus();
    next?.click();
  }

  return (
    <nav className={styles.timeline} aria-label={label} onKeyDown={step}>
      {moments.map(({ at, title, detail, badge }, index) => (
        <Fragment key={index}>
          {days[index] !== days[index - 1] && <h3 className="hint">{days[index]}</h3>}
          <button
            type="button"
            className={styles.moment}
            aria-current={index === chosen}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => onChoose(index)}
          >
            <time dateTime={at}>{t.time(new Date(at))}</time>
            <b className="ellipsis" title={title}>
              {title}
            </b>
            {badge}
            <small>{detail}</small>
          </button>
        </Fragment>
      ))}
    </nav>
  );
}
