import { Feather } from 'lucide-react';
import { Button, EmptyState, FaultNotice } from '../components';
import { useNavigation } from '../frame/navigation';
import { useImport } from '../import/context';
import { PartBoundary } from '../mishap/Boundaries';
import { useCommand } from '../shell';
import { useWords } from '../words';
import { ChapterList } from './ChapterList';
import { useAddChapter } from './ChapterMenu';
import { keyId, sameKey } from './chapters';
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
