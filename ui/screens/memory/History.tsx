import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import type { Entity, EntityPage, Turn } from '@/bindings';
import { Button } from '@/shared/components';
import { commands, useUndoable } from '@/shared/shell';
import { ownerOf, owns, showChapter } from '@/features/memory/focus';
import memory from '@/features/memory/Memory.module.css';
import { ChapterLink, EntityLink, Hint, OriginBadge, Part, Quotation } from '@/features/memory/parts';
import { fieldLabel, t } from '@/features/memory/words';
import styles from './parts/History.module.css';

const FIRST_TURNS = 8;
const MORE_TURNS = 40;

export function History({ page: { entity, history }, at }: { page: EntityPage; at: number }) {
  const [most, setMost] = useState(FIRST_TURNS);
  const start = history.findIndex(({ chapter }) => chapter !== null);
  const end = history.findLastIndex(({ chapter }) => (chapter ?? 0) <= at) + 1;
  const from = Math.max(start, end - most);
  const later = end < history.length && (
    <Button variant="ghost" size="small" onClick={() => showChapter(null)}>
      {t.later(history.length - end)}
    </Button>
  );
  return (
    <Part title={t.history} aside={later}>
      {end <= start && <Hint>{t.noHistory}</Hint>}
      <Turns turns={history.slice(from, end).reverse()} owner={entity} />
      {from > start && (
        <Button variant="ghost" size="small" onClick={() => setMost(most + MORE_TURNS)}>
          {t.earlier(from - start)}
        </Button>
      )}
    </Part>
  );
}

/** Changes down a line of time, each chapter named once. All but `owner`'s say whose they are. */
export function Turns({ turns, owner }: { turns: Turn[]; owner?: Entity }) {
  const withdraw = useUndoable(
    ({ slot, chapter }: Turn) => commands.withdrawCorrection(ownerOf(slot), slot.field, chapter ?? 0),
    { undoable: () => t.withdrawn },
  );
  return (
    <ol className={styles.turns}>
      {turns.map((turn, index) => {
        const { slot, chapter, before, value, quote, origin, rewritten } = turn;
        const opens = turns[index - 1]?.chapter !== chapter;
        return (
          <li key={index} data-opens={opens}>
            <span>{opens && chapter !== null && <ChapterLink {...{ chapter, quote }} />}</span>
            <div>
              <p>
                {!(owner && owns(owner, slot)) && <EntityLink entity={ownerOf(slot)} />}
                <small>{fieldLabel(slot.field)}</small>
                {before && before !== value && (
                  <>
                    <span className={styles.before}>{before}</span>
                    <ArrowRight size={12} />
                  </>
                )}
                <span>{value || t.nothing}</span>
                <OriginBadge {...{ origin, rewritten }} />
                {origin === 'card' && <small>{t.fromCard}</small>}
                {origin === 'correction' && (
                  <button type="button" className={memory.link} onClick={() => withdraw.run(turn)}>
                    {t.withdraw}
                  </button>
                )}
              </p>
              <Quotation {...{ chapter, quote }} />
            </div>
          </li>
        );
      })}
    </ol>
  );
}
