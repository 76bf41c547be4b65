import { Feather } from 'lucide-react';
import { keyId, sameKey } from '@/shared/book/chapters';
import { useNavigation } from '@/shared/book/navigation';
import { useAddChapter } from '@/shared/book/useAddChapter';
import { Button, EmptyState, FaultNotice } from '@/shared/components';
import { PartBoundary } from '@/shared/mishap/Boundaries';
import { useCommand } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { useImport } from '@/features/import/context';
import { ChapterList } from './ChapterList';
import { Desk } from './Desk';
import { words } from './words';
import styles from './WritingScreen.module.css';

export function WritingScreen() {
  const { chapter } = useNavigation();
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
  const t = useWords(words);
  const add = useAddChapter();
  const { choose } = useImport();
  return (
    <EmptyState icon={Feather} title={t.emptyTitle} text={t.emptyText}>
      <Button variant="primary" busy={add.busy} onClick={() => add.run()}>
        {t.firstChapter}
      </Button>
      <Button onClick={choose}>{t.importFiles}</Button>
    </EmptyState>
  );
}
