import { Feather } from 'lucide-react';
import { keyId, sameKey } from '@/shared/book/chapters';
import { useAddChapter, useChapter } from '@/shared/book/navigation';
import { Button, EmptyState, FaultNotice, PartBoundary } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { chooseImport } from '@/features/import/Importer';
import { ChapterList } from './ChapterList';
import { Desk } from './Desk';
import { t } from './words';
import styles from './WritingScreen.module.css';

export function WritingScreen() {
  const chapter = useChapter();
  const { data: rows, error, refetch } = useCommand('chapters', []);
  if (!rows)
    return (
      <div className={styles.fault}>
        <FaultNotice error={error} onRetry={() => void refetch()} />
      </div>
    );
  const row = rows.find(({ key }) => sameKey(key, chapter));
  return (
    <>
      <ChapterList rows={rows} />
      <PartBoundary subject={row && keyId(row.key)}>{row ? <Desk row={row} /> : <BlankBook />}</PartBoundary>
    </>
  );
}

function BlankBook() {
  const add = useAddChapter();
  return (
    <EmptyState icon={Feather} title={t.emptyTitle} text={t.emptyText}>
      <Button variant="primary" busy={add.busy} onClick={() => add.run()}>
        {t.firstChapter}
      </Button>
      <Button onClick={chooseImport}>{t.importFiles}</Button>
    </EmptyState>
  );
}
