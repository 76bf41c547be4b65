import { IdCard, Merge, UserRoundPen } from 'lucide-react';
import { useState } from 'react';
import type { EntityPage, EntityRow } from '../bindings';
import { Button, FaultNotice } from '../components';
import { askToRename } from '../rename/asking';
import { useShowPage } from '../settings/focus';
import { Page } from '../settings/Page';
import { useCommand } from '../shell';
import { useWords } from '../words';
import { useShownChapter } from './focus';
import { History } from './History';
import styles from './Memory.module.css';
import { MergeDialog, MergedNames } from './Merging';
import { Part } from './parts';
import { Passages } from './Passages';
import { Ruler } from './Ruler';
import { StateAt } from './StateAt';
import { Companions, Ties } from './Ties';
import { words } from './words';

/** `peers` are all of its kind. */
export function EntityView({ row, peers }: { row: EntityRow; peers: EntityRow[] }) {
  const t = useWords(words);
  const { entity, aliases } = row;
  const { data: page, error } = useCommand('entityPage', [entity]);
  const [merging, setMerging] = useState(false);
  const showCard = useShowPage();
  const card = page?.cards[0];

  const actions = (
    <>
      {entity.scope === 'characters' && (
        <Button variant="ghost" icon={UserRoundPen} onClick={() => askToRename({ name: entity.name })}>
          {t.rename}
        </Button>
      )}
      {peers.length > 1 && (
        <Button variant="ghost" icon={Merge} onClick={() => setMerging(true)}>
          {t.merge}
        </Button>
      )}
      {card && (
        <Button variant="ghost" icon={IdCard} onClick={() => showCard(card.path)}>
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
      {merging && <MergeDialog {...{ entity, peers }} onClose={() => setMerging(false)} />}
    </Page>
  );
}

function Story({ page }: { page: EntityPage }) {
  const t = useWords(words);
  const showCard = useShowPage();
  const [first, last] = page.written ?? [0, Infinity];
  const at = Math.min(Math.max(useShownChapter() ?? last, first), last);
  const told = page.cards.filter(({ notes }) => notes);
  return (
    <>
      {page.written && <Ruler page={page} written={page.written} at={at} />}
      <div className={styles.scroller}>
        <div className={styles.columns}>
          <div>
            <StateAt page={page} at={at} />
            {page.history.some(({ chapter }) => chapter !== null) && <History page={page} at={at} />}
            <Passages page={page} at={at} />
          </div>
          <aside>
            {told.length > 0 && (
              <Part title={t.about}>
                {told.map(({ name, path, notes }) => (
                  <button key={path} type="button" className={styles.about} onClick={() => showCard(path)}>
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
