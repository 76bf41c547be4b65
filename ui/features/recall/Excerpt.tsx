import type { ReactNode } from 'react';
import styles from './Passage.module.css';

interface Props {
  /** Where it stands. */
  caption: string;
  onClick: () => void;
  children: ReactNode;
}

export const Excerpt = ({ caption, onClick, children }: Props) => (
  <button type="button" className={styles.passage} onClick={onClick}>
    <small className="ellipsis">{caption}</small>
    <span lang="zh-CN">{children}</span>
  </button>
);
