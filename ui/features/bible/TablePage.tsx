import { Import, type LucideIcon, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, EmptyState, FaultNotice, Page } from '@/shared/components';
import styles from '@/shared/components/Page.module.css';
import { HistoryButton } from '@/features/history/HistoryButton';
import { chooseImport } from '@/features/import/Importer';
import { t } from './words';

interface Props {
  title: string;
  /** Where in the book the table is kept. */
  file: string;
  query: { data?: unknown[]; error: unknown };
  empty: { icon: LucideIcon; title: string; text: string };
  addLabel: string;
  onAdd: () => void;
  /** Beside the button that adds. */
  actions?: ReactNode;
  scrollsItself?: boolean;
  /** Stays in place over the table. */
  toolbar?: ReactNode;
  children: ReactNode;
}

/** A page for one of the book's tables, or for how to begin it. */
export function TablePage({
  title,
  file,
  query: { data, error },
  empty,
  addLabel,
  onAdd,
  actions,
  toolbar,
  scrollsItself,
  children,
}: Props) {
  const filled = !!data?.length;
  const add = (
    <Button variant="primary" icon={Plus} onClick={onAdd}>
      {addLabel}
    </Button>
  );
  return (
    <Page
      title={title}
      detail={filled && t.rows(data.length)}
      actions={
        <>
          <HistoryButton subject={{ file }} name={title} />
          {filled && actions}
          {filled && add}
        </>
      }
    >
      <FaultNotice error={error} />
      {filled && toolbar}
      {filled && (scrollsItself ? children : <div className={styles.scroller}>{children}</div>)}
      {data?.length === 0 && (
        <EmptyState {...empty}>
          {add}
          <Button icon={Import} onClick={chooseImport}>
            {t.importFiles}
          </Button>
        </EmptyState>
      )}
    </Page>
  );
}
