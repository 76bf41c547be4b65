import type { EntityPage, Tie } from '@/bindings';
import { Meter } from '@/shared/components';
import { memoized } from '@/shared/words';
import { idOf, INWARD, person } from '@/features/memory/focus';
import styles from '@/features/memory/Memory.module.css';
import { EntityLink, Part } from '@/features/memory/parts';
import { t } from '@/features/memory/words';

/** Of each kind of tie. */
const MOST = 24;
export function Ties({ page: { entity, ties }, at }: { page: EntityPage; at: number }) {
  const label = ({ inward, field, nature, ended }: Tie) => {
    const word = INWARD[entity.scope];
    if (ended !== null && ended <= at) return t.formerly;
    return !inward ? field : word && !nature ? t[word] : t.theirs(field);
  };
  // An item or a place remembers who had it or was there; a character's own past is in their history.
  const hasPast = (tie: Tie) => tie.inward && entity.scope in INWARD;
  const begun = ties.filter(({ since }) => (since ?? 0) <= at).reverse();
  const now = begun.filter(({ ended }) => ended === null || at < ended);
  const still = new Set(now.map(({ other }) => idOf(other)));
  const past = begun.filter((tie) => hasPast(tie) && !still.has(idOf(tie.other)));
  const once = [...new Map(past.map((tie) => [idOf(tie.other), tie])).values()];
  const groups = new Map<string, Tie[]>();
  for (const tie of [...now, ...once]) {
    const group = groups.get(label(tie));
    if (group) group.push(tie);
    else groups.set(label(tie), [tie]);
  }
  if (groups.size === 0) return null;
  return (
    <Part title={t.ties}>
      <dl>
        {[...groups].map(([label, own]) => (
          <div key={label} className={styles.tie}>
            <dt>{label}</dt>
            <dd>
              {own.slice(0, MOST).map(({ other, nature }, index) => (
                <span key={index}>
                  <EntityLink entity={other} /> {nature && <small>{nature}</small>}
                </span>
              ))}
              {own.length > MOST && <small>{t.andMore(own.length)}</small>}
            </dd>
          </div>
        ))}
      </dl>
    </Part>
  );
}

export const Companions = memoized(function Companions({ page }: { page: EntityPage }) {
  if (page.companions.length === 0) return null;
  return (
    <Part title={t.companions}>
      <ul className={styles.tally}>
        {page.companions.map(({ name, chapters }) => (
          <li key={name}>
            <EntityLink entity={person(name)} />
            <Meter label={name} value={chapters} max={page.chapters} tone="neutral" />
            <small>{t.chapters(chapters)}</small>
          </li>
        ))}
      </ul>
    </Part>
  );
});
