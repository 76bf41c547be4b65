import { Brain } from 'lucide-react';
import { useState } from 'react';
import type { Absence, ChapterRange, MemoryBoard } from '@/bindings';
import { go } from '@/shared/book/navigation';
import { Button, EmptyState, Page, Tooltip } from '@/shared/components';
import { commands, useCommand, useUndoable } from '@/shared/shell';
import { CastOffer } from '@/features/cast/CastOffer';
import { idOf, ownerOf, person } from '@/features/memory/focus';
import styles from '@/features/memory/Memory.module.css';
import { ChapterLink, EntityLink, Hint, Part, PinButton, Strip } from '@/features/memory/parts';
import { fieldLabel, t } from '@/features/memory/words';
import { Turns } from './History';
import { SameEntities } from './Merging';
import { hasBacklog, MovingButton, MovingInvitation, MovingProgress } from './moving/offers';

const FIRST_ABSENCES = 10;

export function Overview({ board: { written, entities, away, pins, latest } }: { board: MemoryBoard }) {
  const [most, setMost] = useState(FIRST_ABSENCES);
  const { data: moving, isPending } = useCommand('movingIn', []);
  const isEmpty = latest.length === 0 && entities.every(({ entity }) => entity.scope === 'world_state');
  if (isPending) return <Page title={t.overview}>{null}</Page>;
  if (isEmpty && moving?.waiting.length)
    return (
      <Page title={t.overview}>
        <MovingInvitation moving={moving}>
          <CastOffer />
        </MovingInvitation>
      </Page>
    );
  if (isEmpty)
    return (
      <Page title={t.overview}>
        <EmptyState icon={Brain} title={t.emptyTitle} text={t.emptyText}>
          <Button variant="primary" onClick={() => go('bible')}>
            {t.toCards}
          </Button>
          <CastOffer />
        </EmptyState>
      </Page>
    );

  const isBehind = !!moving && !!written && hasBacklog(moving, written);
  return (
    <Page
      title={t.overview}
      detail={!isBehind && written && t.through(written[1])}
      actions={!isBehind && <MovingButton variant="ghost" />}
    >
      <div className={styles.scroller}>
        <div className={styles.columns}>
          <div>
            {isBehind && <MovingProgress moving={moving} />}
            <SameEntities />
            <Part title={t.away} aside={away.length || null}>
              {away.length === 0 && <Hint>{t.nobodyAway}</Hint>}
              <ul>{written && away.slice(0, most).map((row) => <Away key={row.name} {...{ row, written }} />)}</ul>
              {away.length > most && (
                <Button variant="ghost" size="small" onClick={() => setMost(Infinity)}>
                  {t.showAll(away.length)}
                </Button>
              )}
            </Part>
            <Part title={t.latest}>
              {latest.length === 0 && <Hint>{t.noChanges}</Hint>}
              <Turns turns={latest} />
            </Part>
          </div>
          <aside>
            <Part title={t.pins} aside={pins.length || null}>
              {pins.length === 0 && <Hint>{t.noPins}</Hint>}
              <ul>
                {pins.map(({ slot, value }) => (
                  <li key={idOf(ownerOf(slot)) + slot.field} className={styles.pin}>
                    <span>
                      <EntityLink entity={ownerOf(slot)} /> <small>{fieldLabel(slot.field)}</small>
                    </span>
                    <PinButton slot={slot} pinned />
                    <p>{value || t.nothing}</p>
                  </li>
                ))}
              </ul>
            </Part>
            {written && <MostSeen written={written} />}
          </aside>
        </div>
      </div>
    </Page>
  );
}

function MostSeen({ written }: { written: ChapterRange }) {
  const people = useCommand('appearances', []).data;
  if (!people?.length) return null;
  return (
    <Part title={t.mostSeen}>
      <ul className={styles.lanes}>
        {people.map(({ name, stretches }) => (
          <li key={name}>
            <EntityLink entity={person(name)} />
            <Strip written={written} runs={stretches} />
          </li>
        ))}
      </ul>
    </Part>
  );
}

function Away({ row, written }: { row: Absence; written: ChapterRange }) {
  const { name, last_seen, chapters_away, stretches } = row;
  const path = useCommand('castMembers', []).data?.find((member) => member.name === name)?.path;
  const retire = useUndoable(
    async (path: string) => {
      const saved = await commands.openCard(path);
      return commands.saveCard({ ...saved, card: { ...saved.card, until: last_seen } });
    },
    { undoable: () => t.retired(name) },
  );
  return (
    <li className={styles.away}>
      <EntityLink entity={person(name)} />
      <Strip written={written} runs={stretches} />
      <ChapterLink chapter={last_seen} quote={name} />
      <span>{t.awayFor(chapters_away)}</span>
      {path && (
        <Tooltip text={t.retireHint(last_seen)}>
          <Button variant="ghost" size="small" className={styles.shy} onClick={() => retire.run(path)}>
            {t.retire}
          </Button>
        </Tooltip>
      )}
    </li>
  );
}
