import { Feather } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { ChapterRow } from '../bindings';
import { Button, EmptyState, FaultNotice } from '../components';
import { Editor, type Mark, type Surface, type TextSelection, type TextSpan, useDraft } from '../editor';
import { useNavigation } from '../frame/navigation';
import { useImport } from '../import/context';
import { Panel } from '../panel/Panel';
import { useCommand } from '../shell';
import { useWords } from '../words';
import { ChapterHeading } from './ChapterHeading';
import { ChapterList } from './ChapterList';
import { useAddChapter } from './ChapterMenu';
import { keyId, sameKey } from './chapters';
import { ManuscriptContext } from './manuscript';
import { chapterSource } from './source';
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
      {row ? <Desk row={row} /> : <BlankBook />}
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

function Desk({ row }: { row: ChapterRow }) {
  const t = useWords(words);
  const { openChapter, passage } = useNavigation();
  const chapter = row.key;
  const draft = useDraft(`chapter ${keyId(chapter)}`, chapterSource(chapter, openChapter));
  const [surface, setSurface] = useState<Surface | null>(null);
  const [selection, setSelection] = useState<TextSelection | null>(null);

  const controls = useMemo(
    () => ({
      flush: () => draft.flush(),
      reveal: (span: TextSpan) => surface?.reveal(span),
      setMarks: (marks: readonly Mark[]) => surface?.setMarks(marks),
    }),
    [draft, surface],
  );
  const manuscript = useMemo(() => ({ chapter, selection, ...controls }), [chapter, selection, controls]);

  const arrive = useEffectEvent((surface: Surface, passage: TextSpan | null) => {
    if (passage) surface.reveal(passage);
    else if (draft.text() === '' && !document.activeElement?.matches('input, textarea')) surface.focus();
  });
  useEffect(() => {
    if (surface) arrive(surface, passage);
  }, [surface, passage]);

  return (
    <ManuscriptContext value={manuscript}>
      <Editor
        draft={draft}
        kind="manuscript"
        label={t.manuscript}
        placeholder={t.placeholder}
        header={<ChapterHeading key={keyId(chapter)} row={row} draft={draft} onDone={() => surface?.focus()} />}
        onSurface={setSurface}
        onSelect={setSelection}
      />
      <aside className={styles.panel}>
        <Panel />
      </aside>
    </ManuscriptContext>
  );
}
