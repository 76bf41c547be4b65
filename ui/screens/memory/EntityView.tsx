import { IdCard, Merge, UserRoundPen } from 'lucide-react';
import type { EntityPage, EntityRow } from '@/bindings';
import { Button, FaultNotice, Page, showDialog } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { showPage } from '@/features/bible/focus';
import { useChapterWithin } from '@/features/memory/focus';
import styles from '@/features/memory/Memory.module.css';
import { Part } from '@/features/memory/parts';
import { t } from '@/features/memory/words';
import { Passage } from '@/features/recall/Passage';
import { RenameDialog } from '@/features/rename/RenameDialog';
import { Facts } from './Facts';
import { History } from './History';
import { MergeDialog, MergedNames } from './Merging';
import { Passages } from './Passages';
import { EntityRuler } from './parts/Ruler';
import { StateAt } from './StateAt';
import { Companions, Ties } from './Ties';

/** `peers` are all of its kind. */
export function EntityView({ row, peers }: { row: EntityRow; peers: EntityRow[] }) {
  const { entity, aliases } = row;
  const { data: page, error } = useCommand('entityPage', [entity]);
  const card = page?.cards[0];

  const actions = (
    <>
      {entity.scope === 'characters' && (
        <Button variant="ghost" icon={UserRoundPen} onClick={() => showDialog(RenameDialog, { name: entity.name })}>
          {t.rename}
        </Button>
      )}
      {peers.length > 1 && (
        <Button variant="ghost" icon={Merge} onClick={() => showDialog(MergeDialog, { entity, peers })}>
          {t.merge}
        </Button>
      )}
      {card && (
        <Button variant="ghost" icon={IdCard} onClick={() => showPage(card.path)}>
          {t.card}
        </Button>
      )}
    </>
  );
  const detail = [...(page?.tags ?? []), aliases.length > 0 && t.alsoCalled(aliases)].filter(Boolean).join(' · ');
  return (
    <Page title={entity.name || t.world_state} detail={detail} actions={actions}>
      <FaultNotice error={error} />
      {page && <Story page={page} />}
    </Page>
  );
}

function Story({ page }: { page: EntityPage }) {
  const at = useChapterWithin(page.written ?? [0, Infinity]);
  const told = page.cards.filter(({ notes }) => notes);
  return (
    <>
      {page.written && <EntityRuler page={page} written={page.written} at={at} />}
      <div className={styles.scroller}>
        <div className={styles.columns}>
          <div>
            <Sightings page={page} />
            <Facts page={page} at={at} />
            <StateAt page={page} at={at} />
            {page.history.some(({ chapter }) => chapter !== null) && <History page={page} at={at} />}
            <Passages page={page} at={at} />
          </div>
          <aside>
            {told.length > 0 && (
              <Part title={t.about}>
                {told.map(({ name, path, notes }) => (
                  <button key={path} type="button" className={styles.about} onClick={() => showPage(path)}>
                    <span>
                      {name !== page.entity.name && <b>{name}</b>}
                      {notes.replaceAll(/\n\s*\n/g, '\n')}
                    </span>
                  </button>
                ))}
              </Part>
            )}
            <Ties page={page} at={at} />
            <Companions page={page} />
            <MergedNames page={page} />
          </aside>
        </div>
      </div>
    </>
  );
}

function Sightings({ page: { first_description: first, last_sighting: last } }: { page: EntityPage }) {
  if (!first && !last) return null;
  return (
    <div className={styles.sightings}>
      {first && <Passage label={t.firstDescription} passage={first} />}
      {last && last.text !== first?.text && <Passage label={t.lastSighting} passage={last} />}
    </div>
  );
}
