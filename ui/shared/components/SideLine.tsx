import type { LucideIcon } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import styles from './SideList.module.css';

interface Props {
  name: string;
  /** Without an icon, the name's first character stands as a seal. */
  mark: LucideIcon | null;
  aside: ReactNode;
  current: boolean;
  onClick: () => void;
  ref?: Ref<HTMLButtonElement>;
}

export function SideLine({ name, mark: Icon, aside, current, ...button }: Props) {
  return (
    <button type="button" className={styles.line} aria-current={current} {...button}>
      <span className={styles.mark} aria-hidden data-initial={Icon ? undefined : Array.from(name)[0]}>
        {Icon && <Icon size={15} />}
      </span>
      <span className={styles.name}>{name}</span>
      {aside && <small>{aside}</small>}
    </button>
  );
}
