import { useCommand } from '@/shared/shell';
import { DocumentPage } from '@/features/bible/DocumentPage';
import styles from './Outline.module.css';
import { Plans } from './Plans';

/** The main outline beside the plans, since each is written with an eye on the other. */
export function OutlineScreen() {
  const outline = useCommand('documents', []).data?.find(({ kind }) => kind === 'main_outline');
  return (
    <>
      <div className={styles.main}>{outline && <DocumentPage row={outline} />}</div>
      <Plans />
    </>
  );
}
