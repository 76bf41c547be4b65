import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Drafting.module.css';

/** A quiet line that opens on more. */
export const Disclosure = ({ title, detail, children }: { title: string; detail?: string; children: ReactNode }) => (
  <details className={styles.disclosure}>
    <summary>
      <ChevronRight size={14} />
      {title}
      {detail && <small>{detail}</small>}
    </summary>
    {children}
  </details>
);

export const Verbatim = ({ label, text }: { label: string; text: string }) => (
  <pre lang="zh-CN" aria-label={label} tabIndex={0} className={styles.verbatim}>
    {text}
  </pre>
);
