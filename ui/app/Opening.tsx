import { Seal } from '@/shared/components';
import styles from './Frame.module.css';
import { Waiting } from './Waiting';

/** Appears only if the last book is slow to open, as when its index is being rebuilt. */
export const Opening = () => (
  <>
    <div className={styles.opening}>
      <Seal size={56} />
    </div>
    <Waiting always />
  </>
);
