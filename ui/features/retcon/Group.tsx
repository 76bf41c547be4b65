import { Search } from 'lucide-react';
import type { RetconGroup, RetconItem } from '@/bindings';
import { openQuote, useChapter } from '@/shared/book/navigation';
import { Button, Checkbox } from '@/shared/components';
import { askToFind } from '@/features/find/search';
import styles from './Group.module.css';
import { t } from './words';

interface Handlers {
  onTick: (tick: { id: string; done: boolean }) => void;
  onRebase: (ids: string[]) => void;
}

/** One change, with its passage before and after, and the later passages that rely on it. */
export function Group({ chapter, group, ...handlers }: Handlers & { chapter: number; group: RetconGroup }) {
  const { change, gone, was, now, items, more, word } = group;
  const shownNow = gone === null ? now : '';
  return (
    <article className={styles.group}>
      <h3>{t.say(change)}</h3>
      {(was || now || gone !== null) && (
        <button
          type="button"
          className={styles.source}
          disabled={gone !== null}
          onClick={() => openQuote(chapter, now)}
        >
          {was && was !== now && (
            <>
              <small>{t.was}</small>
              <del>{was}</del>
            </>
          )}
          <small>{t.now}</small>
          {shownNow ? <ins>{shownNow}</ins> : <em>{gone === null ? t.cut : t.gone(gone)}</em>}
        </button>
      )}
      <ul>
        {items.map((item) => (
          <Item key={item.id} item={item} {...handlers} />
        ))}
      </ul>
      {more > 0 && word && (
        <Button variant="ghost" size="small" icon={Search} onClick={() => askToFind({ text: word })}>
          {t.more(more, word)}
        </Button>
      )}
    </article>
  );
}

function Item({ item, onTick, onRebase }: Handlers & { item: RetconItem }) {
  const { id, kind, chapter, message, quote, named, done } = item;
  const isOpen = useChapter()?.number === chapter;
  const place = t.chapter(chapter);
  const at = named ? quote.indexOf(named) : -1;
  return (
    <li className={styles.item} data-done={done}>
      <Checkbox aria-label={t.tick(place)} checked={done} onChange={(done) => onTick({ id, done })} />
      <div>
        <button type="button" className={styles.visit} aria-current={isOpen} onClick={() => openQuote(chapter, quote)}>
          <span className={styles.place}>
            <b>{place}</b>
            <small>{t[kind]}</small>
          </span>
          {quote && (
            <q>
              {at < 0 ? quote : quote.slice(0, at)}
              {at >= 0 && <mark>{named}</mark>}
              {at >= 0 && quote.slice(at + named.length)}
            </q>
          )}
          {!done && <span className={styles.why}>{t.say(message)}</span>}
        </button>
        {!done && item.rebase_now && (
          <Button size="small" onClick={() => onRebase([id])}>
            {t.rebase}
          </Button>
        )}
        {!done && item.rebase_later && <p className="hint">{t.rebaseLater}</p>}
      </div>
    </li>
  );
}
