import { useVirtualizer } from '@tanstack/react-virtual';
import { Flag, Gem, GitMerge, Globe, LayoutDashboard, type LucideIcon, MapPin } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { Entity, EntityRow, Scope } from '../bindings';
import { cx, onEnter } from '../components';
import { SearchField } from '../forms';
import side from '../settings/SideList.module.css';
import { grouped, useWords } from '../words';
import { idOf, type Section, turnTo } from './focus';
import styles from './Memory.module.css';
import { words } from './words';

const LINE_HEIGHT = 30;
const ICONS = { characters: null, items: Gem, locations: MapPin, factions: Flag, world_state: Globe };
const KINDS: Scope[] = ['characters', 'items', 'locations', 'factions'];

const holds = (name: string, sought: string) => name.toLowerCase().includes(sought.trim().toLowerCase());
export const matching = (rows: EntityRow[], sought: string) =>
  rows.filter(({ entity, aliases }) => [entity.name, ...aliases].some((name) => holds(name, sought)));

export function EntityList({ rows, shown }: { rows: EntityRow[]; shown: string }) {
  const t = useWords(words);
  const [sought, setSought] = useState('');
  const scroller = useRef<HTMLDivElement>(null);
  const items = useMemo(() => {
    const found = matching(rows, sought);
    return KINDS.flatMap((kind) => {
      const own = found.filter(({ entity }) => entity.scope === kind);
      return own.length > 0 ? [{ kind, count: own.length }, ...own] : [];
    });
  }, [rows, sought]);
  // eslint-disable-next-line react-hooks/incompatible-library -- the React compiler is not in use
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_HEIGHT,
    overscan: 8,
  });
  const reveal = useEffectEvent(() => {
    const index = items.findIndex((item) => 'entity' in item && idOf(item.entity) === shown);
    if (index >= 0) list.scrollToIndex(index);
  });
  useEffect(() => reveal(), [shown]);

  const line = (page: Section | Entity, name: string, Icon: LucideIcon | null, aside?: ReactNode) => (
    <button type="button" className={side.line} aria-current={idOf(page) === shown} onClick={() => turnTo({ page })}>
      <span className={side.mark} aria-hidden data-initial={Icon ? undefined : Array.from(name)[0]}>
        {Icon && <Icon size={15} />}
      </span>
      <span className={side.name}>{name}</span>
      {aside && <small>{aside}</small>}
    </button>
  );
  const aside = ({ entity, aliases, lead, chapters }: EntityRow) => {
    if (!holds(entity.name, sought)) return aliases.find((alias) => holds(alias, sought));
    return lead ? t.lead : chapters > 0 && grouped(chapters);
  };
  const first = items.find((item) => 'entity' in item);

  return (
    <nav className={side.list} aria-label={t.memory}>
      <h1>{t.memory}</h1>
      <SearchField
        label={t.find}
        className={side.search}
        value={sought}
        onChange={setSought}
        onKeyDown={onEnter(() => first && turnTo({ page: first.entity }))}
      />
      <div className={styles.sections}>
        {line('overview', t.overview, LayoutDashboard)}
        {line('storylines', t.storylines, GitMerge)}
        {line({ scope: 'world_state', name: '' }, t.world_state, Globe)}
      </div>
      <div ref={scroller} className={cx(side.scroller, styles.roll)}>
        {sought && !first && <p>{t.noMatch}</p>}
        <ul style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => {
            const item = items[index];
            if (!item) return null;
            return (
              <li key={'kind' in item ? item.kind : idOf(item.entity)} style={{ top: start }}>
                {'kind' in item ? (
                  <h2>
                    {t[item.kind]}
                    <span>{grouped(item.count)}</span>
                  </h2>
                ) : (
                  line(item.entity, item.entity.name, ICONS[item.entity.scope], aside(item))
                )}
              </li>
            );
          })}
        </ul>
      </div>
    </nav>
  );
}
