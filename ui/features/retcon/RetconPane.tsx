import { BookCheck, X } from 'lucide-react';
import { useState } from 'react';
import type { Retcon } from '@/bindings';
import { Button, Choices, EmptyState, FaultNotice, IconButton, Meter, Segmented } from '@/shared/components';
import { asFault, commands, useAction, useCommand, useUndoable } from '@/shared/shell';
import { Group } from './Group';
import styles from './Retcon.module.css';
import { closeRetcon, showRetcon, useShownRetcon } from './shown';
import { t } from './words';

const PARTS = ['unpublished', 'published'] as const;

/** Stays beside the manuscript while the author goes from passage to passage. */
export function RetconPane() {
  const shown = useShownRetcon();
  return shown && <Pane asked={shown.chapter} />;
}

function Pane({ asked }: { asked: number | null }) {
  const { data: rows, error } = useCommand('retcons', []);
  const chapter = asked ?? rows?.[0]?.chapter ?? null;
  const { data: list, error: listError } = useCommand('retcon', [chapter ?? 0], { enabled: chapter !== null });
  const chapters = [...new Set([...(rows ?? []).map((row) => row.chapter), ...(chapter === null ? [] : [chapter])])];
  const options = chapters.toSorted((a, b) => a - b).map((value) => ({ value, label: t.chapter(value) }));
  // The chapter may have been deleted since, and its list with it.
  const isGone = listError ? asFault(listError).code === 'chapter_missing' : rows !== undefined && chapter === null;
  const isClear = isGone || (list && PARTS.every((part) => list[part].groups.length === 0));
  return (
    <section aria-label={t.list} className={styles.pane}>
      <header className={styles.header}>
        <h2>{t.list}</h2>
        {chapters.length === 1 && chapter !== null && <small>{t.chapter(chapter)}</small>}
        <IconButton icon={X} size="small" label={t.close} onClick={closeRetcon} />
      </header>
      {chapters.length > 1 && (
        <div className={styles.chapters}>
          <Choices label={t.lists} options={options} value={chapter} onChange={showRetcon} />
        </div>
      )}
      <FaultNotice error={isGone ? error : (listError ?? error)} className={styles.fault} />
      {isClear ? (
        <EmptyState icon={BookCheck} title={t.clearTitle} text={t.clearText} />
      ) : (
        list && <List key={list.chapter} list={list} />
      )}
    </section>
  );
}

function List({ list }: { list: Retcon }) {
  const { chapter } = list;
  const [chosen, choose] = useState(() => PARTS.find((part) => list[part].open > 0));
  const part = [chosen, ...PARTS].find((part) => part && list[part].groups.length > 0) ?? 'unpublished';
  const items = PARTS.flatMap((part) => list[part].groups).flatMap(({ items }) => items);
  const done = items.filter(({ done }) => done).length;
  const curable = items.filter(({ rebase_now, done }) => rebase_now && !done).map(({ id }) => id);
  const tick = useAction(({ id, done }: { id: string; done: boolean }) => commands.tickRetcon(chapter, [id], done), {
    inTurn: true,
  });
  const rebase = useUndoable((ids: string[]) => commands.rebaseRetcon(chapter, ids), { undoable: () => t.rebased });
  const finish = useUndoable(() => commands.finishRetcon(chapter), { undoable: () => t.finished, onDone: closeRetcon });
  return (
    <>
      <Segmented
        label={t.parts}
        value={part}
        onChange={choose}
        className={styles.parts}
        options={PARTS.map((value) => ({
          value,
          label: `${t[value]} ${list[value].open}`,
          disabled: list[value].groups.length === 0,
        }))}
      />
      <div key={part} className={styles.groups}>
        <p className={styles.hint}>{t[`${part}Hint`]}</p>
        {list[part].groups.map((group) => (
          <Group key={group.items[0]?.id} chapter={chapter} group={group} onTick={tick.run} onRebase={rebase.run} />
        ))}
      </div>
      <footer className={styles.footer}>
        <div className="hint">
          {t.progress(done, items.length)}
          <Meter label={t.list} value={done} max={items.length} tone="good" />
        </div>
        {curable.length > 1 && (
          <Button busy={rebase.busy} onClick={() => rebase.run(curable)}>
            {t.rebaseAll(curable.length)}
          </Button>
        )}
        <Button
          variant={done === items.length ? 'primary' : 'secondary'}
          busy={finish.busy}
          onClick={() => finish.run()}
        >
          {t.finish}
        </Button>
      </footer>
    </>
  );
}
