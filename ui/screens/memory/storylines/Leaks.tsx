import { useState } from 'react';
import type { ChapterLeak, StorylineBoard } from '@/bindings';
import { Badge, Button } from '@/shared/components';
import { ChapterLink, Hint, Part, Quotation } from '@/features/memory/parts';
import styles from './Storylines.module.css';
import { t } from './words';

const FIRST_PASSAGES = 3;

export function Leaks({ board: { lines, leaks, leaking }, onMore }: { board: StorylineBoard; onMore: () => void }) {
  return (
    <Part title={t.leaks} aside={leaking > 0 && t.chapters(leaking)}>
      <Hint>{lines.length === 1 ? t.oneLine : leaking > 0 ? t.leaksHint : t.noLeaks}</Hint>
      <ul>
        {leaks.map((leak) => (
          <Leak key={leak.chapter} leak={leak} />
        ))}
      </ul>
      {leaks.length < leaking && (
        <Button variant="ghost" size="small" onClick={onMore}>
          {t.moreLeaks(leaking - leaks.length)}
        </Button>
      )}
    </Part>
  );
}

function Leak({ leak: { chapter, title, storyline, violation, cross_references: all } }: { leak: ChapterLeak }) {
  const [isWhole, setWhole] = useState(violation !== null);
  const shown = isWhole ? all : all.slice(0, FIRST_PASSAGES);
  return (
    <li className={styles.leak}>
      <header>
        <b>{title}</b>
        <span className={styles.faint}>
          <ChapterLink chapter={chapter} /> · {storyline}
        </span>
      </header>
      <div>
        {violation !== null && (
          <p className={styles.violation}>
            <Badge tone="accent">{t.violation}</Badge> {violation}
          </p>
        )}
        {shown.map(({ entity, source_name, context }, at) => (
          <div key={at} className={styles.passage}>
            <Quotation chapter={chapter} quote={context} />
            <span className={styles.faint}>
              {entity} · {source_name}
            </span>
          </div>
        ))}
        {shown.length < all.length && (
          <button type="button" className={styles.more} onClick={() => setWhole(true)}>
            {t.morePassages(all.length - shown.length)}
          </button>
        )}
      </div>
    </li>
  );
}
