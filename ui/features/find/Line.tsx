import { Check, ChevronDown, Minus } from 'lucide-react';
import type { Hit, HitGroup } from '@/bindings';
import { sameKey } from '@/shared/book/chapters';
import { useChapter } from '@/shared/book/navigation';
import { Badge } from '@/shared/components';
import { grouped } from '@/shared/words';
import styles from './Find.module.css';
import { isTicked, tickedCount, type Ticks } from './ticks';
import { t } from './words';

/** A hit, or without one its group's heading. */
export interface Line {
  group: HitGroup;
  open?: boolean;
  hit?: Hit;
  nth?: number;
}

export interface Preview {
  ticks: Ticks;
  replacement: (found: string) => string;
  onTicks: (ticks: Ticks) => void;
}

export function tickOf(ticks: Ticks, { group, nth }: Line) {
  if (nth !== undefined) return isTicked(ticks, group, nth);
  const count = tickedCount(ticks, group);
  return count > 0 && (count === group.count || 'mixed');
}

export function LineContent({ line, preview, onTick }: { line: Line; preview: Preview | null; onTick: () => void }) {
  const { hit, group } = line;
  const replacement = hit && preview?.replacement(hit.text);
  const isDoubtful = group.doubts.some(({ nth }) => nth === line.nth);
  const tick = preview && tickOf(preview.ticks, line);
  return (
    <>
      {preview && (
        <span
          className={styles.tick}
          data-tick={tick}
          onClick={(event) => {
            event.stopPropagation();
            onTick();
          }}
        >
          {tick === 'mixed' ? <Minus size={11} /> : <Check size={11} />}
        </span>
      )}
      {hit ? (
        <span className={styles.excerpt}>
          {hit.before}
          {tick ? <del>{hit.text}</del> : <mark>{hit.text}</mark>}
          {tick && replacement && <ins>{replacement}</ins>}
          {hit.after}
        </span>
      ) : (
        <Heading group={group} />
      )}
      {isDoubtful && (
        <Badge tone="warn" className={styles.doubt}>
          {t.doubtful}
        </Badge>
      )}
    </>
  );
}

function Heading({ group: { place, title, count, doubts } }: { group: HitGroup }) {
  const chapter = useChapter();

  function nameAndKind(): [string, string] {
    switch (place.kind) {
      case 'chapter': {
        const name = place.key.extra > 0 ? title : `${t.chapter(place.key.number)} ${title}`;
        if (place.published) return [name, t.published];
        return [name, sameKey(place.key, chapter) ? t.thisChapter : ''];
      }
      case 'summary':
        return [t.chapter(place.chapter), t.summary];
      case 'card':
        return [title, t.card];
      case 'main_outline':
      case 'plans':
        return [title, t.outline];
      default:
        return [title, t.setting];
    }
  }

  const [name, kind] = nameAndKind();
  return (
    <>
      <b className="ellipsis">{name}</b>
      <small>{kind}</small>
      {doubts.length > 0 && <small className={styles.doubts}>{t.doubts(doubts.length)}</small>}
      <span className={styles.count}>{grouped(count)}</span>
      <ChevronDown size={13} className={styles.chevron} />
    </>
  );
}
