import {
  BookOpenText,
  CalendarClock,
  Flag,
  GitCompareArrows,
  Waypoints,
  GitMerge,
  Globe,
  LayoutDashboard,
  type LucideIcon,
  MapPin,
  Package,
} from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Entity, EntityRow, Scope } from '@/bindings';
import { cx, onEnter, SearchField, SideLine, useVisibleRows } from '@/shared/components';
import side from '@/shared/components/SideList.module.css';
import { containing } from '@/shared/containing';
import { grouped } from '@/shared/words';
import { idOf, type Section, turnTo } from '@/features/memory/focus';
import styles from '@/features/memory/Memory.module.css';
import { t } from '@/features/memory/words';

const LINE_HEIGHT = 30;
const ICONS = { characters: null, items: Package, locations: MapPin, factions: Flag, world_state: Globe };
const KINDS: Scope[] = ['characters', 'items', 'locations', 'factions'];

export function EntityList({ rows, shown }: { rows: EntityRow[]; shown: string }) {
  const [sought, setSought] = useState('');
  const holds = useMemo(() => containing(sought), [sought]);
  const items = useMemo(() => {
    const found = rows.filter(({ entity, aliases }) => [entity.name, ...aliases].some(holds));
    return KINDS.flatMap((kind) => {
      const own = found.filter(({ entity }) => entity.scope === kind);
      return own.length > 0 ? [{ kind, count: own.length }, ...own] : [];
    });
  }, [rows, holds]);
  const { scroller, list, rows: visible } = useVisibleRows(items, LINE_HEIGHT);
  const reveal = useEffectEvent(() => {
    const index = items.findIndex((item) => 'entity' in item && idOf(item.entity) === shown);
    if (index >= 0) list.scrollToIndex(index);
  });
  useEffect(() => {
    reveal();
  }, [shown]);

  const line = (page: Section | Entity, name: string, mark: LucideIcon | null, aside?: ReactNode) => (
    <SideLine {...{ name, mark, aside }} current={idOf(page) === shown} onClick={() => turnTo(page)} />
  );
  const aside = ({ entity, aliases, lead, chapters }: EntityRow) => {
    if (!holds(entity.name)) return aliases.find(holds);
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
        onKeyDown={onEnter(() => first && turnTo(first.entity))}
      />
      <div className={styles.sections}>
        {line('overview', t.overview, LayoutDashboard)}
        {line('contradictions', t.contradictions, GitCompareArrows)}
        {line('digests', t.digests, BookOpenText)}
        {line('timeline', t.timeline, CalendarClock)}
        {line('bonds', t.bonds, Waypoints)}
        {line('storylines', t.storylines, GitMerge)}
        {line({ scope: 'world_state', name: '' }, t.world_state, Globe)}
      </div>
      <div ref={scroller} className={cx(side.scroller, styles.roll)}>
        {sought && !first && <p>{t.noMatch}</p>}
        <ul style={{ height: list.getTotalSize() }}>
          {visible.map(({ item, start }) => (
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
          ))}
        </ul>
      </div>
    </nav>
  );
}
