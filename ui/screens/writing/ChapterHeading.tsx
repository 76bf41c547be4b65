import { type ReactNode, useState } from 'react';
import type { ChapterRow } from '@/bindings';
import { onEnter } from '@/shared/components';
import type { Draft } from '@/editor/draft';
import { useDraftState } from '@/editor/useDraft';
import { t } from './words';
import styles from './WritingScreen.module.css';

const LONG_TITLE = 14;

interface Props {
  row: ChapterRow;
  draft: Draft;
  readOnly: boolean;
  onDone: () => void;
  children: ReactNode;
}

export function ChapterHeading({ row, draft, readOnly, onDone, children }: Props) {
  const { loaded } = useDraftState(draft);
  const [typed, setTyped] = useState<string | null>(null);
  const title = typed ?? draft.title ?? row.title;

  function type(text: string) {
    setTyped(text);
    draft.edit({ title: text.replaceAll('\n', ' ').trim() });
  }

  function leave() {
    setTyped(null);
    draft.endTyping();
  }

  return (
    <header className={styles.heading}>
      <span className={styles.number}>{row.number === null ? t.extra : t.chapter(row.number)}</span>
      <div className={styles.title} data-long={title.length > LONG_TITLE} lang="zh-CN">
        <span aria-hidden>{title} </span>
        <textarea
          rows={1}
          aria-label={t.title}
          placeholder={t.titlePlaceholder}
          spellCheck={false}
          readOnly={readOnly || !loaded}
          value={title}
          onChange={(event) => type(event.target.value)}
          onCompositionStart={() => draft.setComposing(true)}
          onCompositionEnd={() => setTimeout(() => draft.setComposing(false))}
          onBlur={leave}
          onKeyDown={onEnter(onDone)}
        />
      </div>
      {children}
    </header>
  );
}
