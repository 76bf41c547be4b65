import { useEffect, useState } from 'react';
import type { ChapterRow } from '../bindings';
import { onEnter } from '../components';
import type { Draft } from '../editor/draft';
import { reportSaveState } from '../editor/unsaved';
import { useDraftState } from '../editor/useDraft';
import { useWords } from '../words';
import { common } from '../words/common';
import { words } from './words';
import styles from './WritingScreen.module.css';

const LONG_TITLE = 14;

interface Props {
  row: ChapterRow;
  draft: Draft;
  onDone: () => void;
}

/** A new title renames the chapter's file, so it is saved when the author leaves it and not with every key. */
export function ChapterHeading({ row, draft, onDone }: Props) {
  const t = useWords(words);
  const shared = useWords(common);
  const { loaded } = useDraftState(draft);
  const [typed, setTyped] = useState<string | null>(null);
  const title = typed ?? draft.title ?? row.title;

  useEffect(() => {
    if (typed === null) return;
    const holder = { flush: () => saveTitle(draft, typed) };
    reportSaveState(holder, 'saving');
    return () => reportSaveState(holder, 'saved');
  }, [draft, typed]);

  function leave() {
    // The editor shows the draft's fault, and tries again.
    if (typed !== null) saveTitle(draft, typed).catch(() => undefined);
    setTyped(null);
  }

  return (
    <header className={styles.heading}>
      <span className={styles.number}>{row.number === null ? t.extra : shared.chapter(row.number)}</span>
      <div className={styles.title} data-long={title.length > LONG_TITLE} lang="zh-CN">
        <span aria-hidden>{title} </span>
        <textarea
          rows={1}
          aria-label={t.title}
          placeholder={t.titlePlaceholder}
          spellCheck={false}
          readOnly={!loaded}
          value={title}
          onChange={(event) => setTyped(event.target.value)}
          onBlur={leave}
          onKeyDown={onEnter(onDone)}
        />
      </div>
    </header>
  );
}

function saveTitle(draft: Draft, typed: string) {
  const title = typed.replaceAll('\n', ' ').trim();
  if (title !== draft.title) draft.edit({ title });
  return draft.flush();
}
