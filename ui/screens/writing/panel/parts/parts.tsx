import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Span } from '@/bindings';
import { cx, Points, SectionTitle, type Tone } from '@/shared/components';
import { useManuscript } from '@/editor/manuscript';
import styles from './Panel.module.css';

interface Children {
  children?: ReactNode;
}

interface Titled extends Children {
  title: ReactNode;
  aside?: ReactNode;
}

/** What scrolls, over a foot that holds the next action. */
export function Step({ hint, actions, children }: Children & { hint?: ReactNode; actions?: ReactNode }) {
  return (
    <>
      <div className={styles.body}>{children}</div>
      {actions && (
        <footer className={styles.foot}>
          {hint && <p className="hint">{hint}</p>}
          <div>{actions}</div>
        </footer>
      )}
    </>
  );
}

export const Section = ({ title, aside, children }: Titled) => (
  <section className={styles.section}>
    <SectionTitle aside={aside}>{title}</SectionTitle>
    {children}
  </section>
);

/** What is inside is built when it is first opened. */
export function Fold({ title, aside, tone, children }: Titled & { tone?: Tone }) {
  const [opened, setOpened] = useState(false);
  return (
    <details className={styles.fold} data-tone={tone}>
      <summary onClick={() => setOpened(true)}>
        <ChevronRight size={14} />
        <span>{title}</span>
        <small className="ellipsis">{aside}</small>
      </summary>
      <div>{opened && children}</div>
    </details>
  );
}

export const Rows = ({ children }: Children) => <ul className={styles.rows}>{children}</ul>;

/** A section of rows, left out while there are none. */
export const RowSection = ({ children, ...heading }: Omit<Titled, 'children'> & { children: ReactNode[] }) =>
  children.length > 0 && (
    <Section {...heading}>
      <Rows>{children}</Rows>
    </Section>
  );

export const PointSection = ({ title, items }: { title: string; items: string[] }) =>
  items.length > 0 && (
    <Section title={title}>
      <Points items={items} />
    </Section>
  );

interface RowProps extends Titled {
  id?: string;
  lead?: ReactNode;
  struck?: boolean;
}

export const Row = ({ id, lead, title, aside, struck, children }: RowProps) => (
  <li id={id} className={cx(styles.row, struck && styles.struck)}>
    <div className={styles.head}>
      {lead && <span className="row hint">{lead}</span>}
      <p>{title}</p>
      {aside && <span className="row hint">{aside}</span>}
    </div>
    {children}
  </li>
);

interface QuoteProps {
  text: string | null;
  span?: Span | null;
  /** For a passage of another chapter. */
  onClick?: () => void;
  /** Set as the step's main passage. */
  large?: boolean;
}

/** The author's words. A click shows them in the manuscript. */
export function Quote({ text, span, onClick, large }: QuoteProps) {
  const { reveal } = useManuscript();
  const jump = span ? () => reveal(span) : onClick;
  if (!text) return null;
  return (
    <button type="button" className={cx(styles.quote, large && styles.large)} disabled={!jump} onClick={jump}>
      <span>{text}</span>
    </button>
  );
}

export const Faint = ({ children }: Children) => <p className="hint">{children}</p>;

export const Prose = ({ children }: { children: string }) => (
  <div className={styles.prose}>
    {children.split(/\n+/).map((paragraph, index) => (
      <p key={index}>{paragraph}</p>
    ))}
  </div>
);
