import type { ReactNode } from 'react';
import styles from './Page.module.css';

interface Props {
  title: string;
  detail?: ReactNode;
  /** Actions, at the right. */
  children?: ReactNode;
}

/** The line over a page, level with the head of a side list. */
export function PageBar({ title, detail, children }: Props) {
  return (
    <header className={styles.bar}>
      <h1 className="ellipsis">{title}</h1>
      <p className="hint ellipsis">{detail}</p>
      {children}
    </header>
  );
}

export function Page({ children, ...bar }: Omit<Props, 'children'> & { actions?: ReactNode; children: ReactNode }) {
  return (
    <section className={styles.page} aria-label={bar.title}>
      <PageBar {...bar}>{bar.actions}</PageBar>
      {children}
    </section>
  );
}
