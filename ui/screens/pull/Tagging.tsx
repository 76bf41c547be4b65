import { ArrowDownUp, CircleCheck } from 'lucide-react';
import { useState } from 'react';
import type { HookTag, PullBoard } from '@/bindings';
import { Button, Chip, EmptyState, FaultNotice, Page, useWindowEvents } from '@/shared/components';
import { commands, useAction, useCommand } from '@/shared/shell';
import { terms } from '@/features/review/terms';
import styles from './Tagging.module.css';
import { t } from './words';

/** As they lie under the left hand: a column for each kind of hook, and the stronger the higher. */
const ROWS = [
  { strength: 'strong', keys: 'QWERT' },
  { strength: 'medium', keys: 'ASDFG' },
  { strength: 'weak', keys: 'ZXCVB' },
] as const;

interface Tag {
  chapter: number;
  hook: HookTag | null;
}

export function Tagging({ board: latest, onClose }: { board: PullBoard; onClose: () => void }) {
  const [board] = useState(latest);
  const [newestFirst, setNewestFirst] = useState(false);
  const queue = newestFirst ? board.untagged.toReversed() : board.untagged;
  const [at, setAt] = useState(0);
  const [saved, setSaved] = useState(new Map<number, HookTag | null>());
  const chapter = queue[at];
  const next = queue[at + 1];
  const { data: ending, error } = useCommand('endingToTag', [chapter ?? 0], { enabled: chapter !== undefined });
  useCommand('endingToTag', [next ?? 0], { enabled: next !== undefined });
  const save = useAction(async ({ chapter, hook }: Tag) => {
    await commands.tagEnding(chapter, hook);
    setSaved((known) => new Map(known).set(chapter, hook));
  });

  const kinds = terms.options('hook');
  const move = (by: number) => setAt(Math.max(0, Math.min(at + by, queue.length)));
  const answer = (hook: HookTag | null) => {
    // An ending that is not on screen yet has not been read.
    if (chapter === undefined || !ending) return;
    save.run({ chapter, hook });
    move(1);
  };
  useWindowEvents(['keydown'], (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('[role=dialog][data-open]')) return;
    const letter = /^Key(.)$/.exec(event.code)?.[1];
    const row = ROWS.find(({ keys }) => letter && keys.includes(letter));
    const kind = kinds[row?.keys.indexOf(letter ?? '') ?? -1];
    if (event.key === 'ArrowLeft') move(-1);
    else if (event.key === 'ArrowRight') move(1);
    else if (event.key === 'Escape') onClose();
    else if (event.repeat) return;
    else if (letter === 'N') answer(null);
    else if (row && kind) answer({ kind: kind.value, strength: row.strength });
  });

  const back = (
    <Button variant="ghost" disabled={at === 0} onClick={() => move(-1)}>
      <kbd>←</kbd>
      {t.back}
    </Button>
  );
  const close = (
    <Button variant={chapter === undefined ? 'primary' : 'secondary'} onClick={onClose}>
      {t.toCharts}
    </Button>
  );
  if (chapter === undefined) {
    return (
      <Page title={t.quickTag}>
        <EmptyState icon={CircleCheck} title={t.taggedAll(saved.size)}>
          {back}
          {close}
        </EmptyState>
      </Page>
    );
  }
  const turn = () => {
    setNewestFirst(!newestFirst);
    setAt(0);
  };
  const actions = (
    <>
      <Chip selected={newestFirst} icon={ArrowDownUp} onClick={turn}>
        {t.newestFirst}
      </Chip>
      {close}
    </>
  );
  const chosen = saved.get(chapter);
  return (
    <Page title={t.quickTag} detail={t.taggingHint} actions={actions}>
      <div className={styles.tagging}>
        <header>
          <h2>
            {t.chapter(chapter)} {board.titles[board.chapters.indexOf(chapter)]}
          </h2>
          <small>{t.progress(at + 1, queue.length)}</small>
        </header>
        <FaultNotice error={error} />
        <blockquote aria-live="polite">
          <p>
            {ending?.lead_in}
            <mark>{ending?.passage}</mark>
          </p>
        </blockquote>
        <div className={styles.keys}>
          {kinds.map(({ value: kind, label }, column) => (
            <div key={kind} role="group" aria-label={label}>
              <small>{[t.likeliest, t.nextLikeliest][ending?.hook_order.indexOf(kind) ?? -1]}</small>
              <h3>{label}</h3>
              {ROWS.map(({ strength, keys }) => (
                <button
                  key={strength}
                  type="button"
                  aria-label={`${label} ${terms.label('strength', strength)}`}
                  aria-keyshortcuts={keys[column]}
                  aria-pressed={chosen?.kind === kind && chosen.strength === strength}
                  onClick={() => answer({ kind, strength })}
                >
                  <kbd>{keys[column]}</kbd>
                  {terms.label('strength', strength)}
                </button>
              ))}
            </div>
          ))}
        </div>
        <footer>
          {back}
          <button type="button" className={styles.none} aria-pressed={chosen === null} onClick={() => answer(null)}>
            <kbd>N</kbd>
            {t.hasNoHook}
          </button>
          <Button variant="ghost" onClick={() => move(1)}>
            {t.skip}
            <kbd>→</kbd>
          </Button>
        </footer>
      </div>
    </Page>
  );
}
