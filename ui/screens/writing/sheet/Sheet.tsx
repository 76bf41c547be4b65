import { type CSSProperties, type KeyboardEvent, type ReactNode, useEffect, useState } from 'react';
import type { ChapterRow, Span } from '@/bindings';
import { isImeKey } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import type { Surface } from '@/editor';
import type { Draft } from '@/editor/draft';
import { useWriting } from '@/editor/preferences';
import { Glances } from '@/features/glance/Glances';
import { HistoryButton } from '@/features/history/HistoryButton';
import { Completion } from './Completion';
import styles from './Sheet.module.css';
import { Toolbar } from './Toolbar';
import { t } from './words';

const MARKDOWN = /^\s*(?:[-*]|#+)\s+|\*\*/g;

interface Props {
  row: ChapterRow;
  draft: Draft;
  surface: Surface | null;
  selected: Span | undefined;
  /** The editor. */
  children: ReactNode;
}

/** What surrounds the manuscript: its tools and its plan. In focus mode it is all that the window shows. */
export function Sheet({ row, draft, surface, selected, children }: Props) {
  const writing = useWriting();
  const [focused, setFocused] = useState(false);
  const plan = useCommand('planInView', [row.key.number], { enabled: row.number !== null, keepPrevious: true }).data;
  const planText = row.number === null ? undefined : plan?.text;

  useEffect(() => {
    document.body.toggleAttribute('data-focus-mode', focused);
    return () => document.body.removeAttribute('data-focus-mode');
  }, [focused]);

  function setFocusMode(on: boolean) {
    setFocused(on);
    surface?.focus();
  }

  function leaveOnEscape(event: KeyboardEvent) {
    const isOurs = event.target instanceof Node && event.currentTarget.contains(event.target);
    if (focused && isOurs && event.key === 'Escape' && !isImeKey(event)) setFocusMode(false);
  }

  return (
    <div
      className={styles.sheet}
      data-focused={focused}
      style={{ '--afterword-label': JSON.stringify(t.uncounted) } as CSSProperties}
      onKeyDown={leaveOnEscape}
    >
      <Toolbar {...{ draft, surface, selected, focused }} hasPlan={!!planText} onFocusMode={setFocusMode}>
        <HistoryButton
          subject={{ chapter: row.key }}
          published={row.published}
          name={row.number === null ? row.title : t.chapter(row.number)}
        />
      </Toolbar>
      {planText && writing?.show_plan && (
        <section aria-label={t.plan} className={styles.plan}>
          <h2>{t.plan}</h2>
          <ul lang="zh-CN" tabIndex={0}>
            {planText.split(/\n+/).map((line, at) => (
              <li key={at}>{line.replace(MARKDOWN, '')}</li>
            ))}
          </ul>
        </section>
      )}
      <div className={styles.text}>{children}</div>
      {surface && <Glances key={row.key.number} chapter={row.key.number} draft={draft} surface={surface} />}
      {surface && writing?.complete_names && <Completion draft={draft} surface={surface} />}
    </div>
  );
}
