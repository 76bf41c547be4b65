import { ArrowRight } from 'lucide-react';
import { Fragment } from 'react';
import type { Glance } from '@/bindings';
import { INWARD, showEntity } from '@/features/memory/focus';
import { OriginBadge } from '@/features/memory/parts';
import { fieldLabel, t as memory } from '@/features/memory/words';
import styles from './Glance.module.css';
import { t } from './words';

const MOST_FIELDS = 7;

interface Props {
  glance: Glance;
  chapter: number;
  takesFocus: boolean;
}

export function GlanceCard({ glance: { entity, aliases, state, ties }, chapter, takesFocus }: Props) {
  const others = [...new Set(ties.map(({ other }) => other.name))].filter(Boolean);
  const hidden = state.length - MOST_FIELDS;
  return (
    <>
      <header>
        <h2 lang="zh-CN" className="ellipsis">
          {entity.name}
        </h2>
        <p className="ellipsis">{aliases.join('、')}</p>
      </header>
      {state.length + others.length === 0 && <p className={styles.nothing}>{memory.noState}</p>}
      <dl>
        {others.length > 0 && (
          <>
            <dt>{memory[INWARD[entity.scope] ?? 'ties']}</dt>
            <dd className={styles.value}>{others.join('、')}</dd>
            <dd />
          </>
        )}
        {state.slice(0, MOST_FIELDS).map(({ slot: { field }, value, chapter: since, origin, rewritten }) => (
          <Fragment key={field}>
            <dt>{fieldLabel(field)}</dt>
            <dd className={styles.value}>
              {value} {rewritten && <OriginBadge {...{ origin, rewritten }} />}
            </dd>
            <dd className={styles.since} data-here={since === chapter}>
              {since === chapter ? t.here : since !== null && memory.chapter(since)}
            </dd>
          </Fragment>
        ))}
      </dl>
      <footer>
        <span>
          {t.asOf(chapter)}
          {hidden > 0 && ` · ${t.moreFields(hidden)}`}
        </span>
        <button type="button" className="row" autoFocus={takesFocus} onClick={() => showEntity(entity, chapter)}>
          {t.open}
          <ArrowRight size={13} />
        </button>
      </footer>
    </>
  );
}
