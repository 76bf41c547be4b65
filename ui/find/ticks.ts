import type { HitGroup, ReplaceChoice } from '../bindings';

/** What the author has chosen in one group, and the text that they were looking at. */
interface Choice {
  version: string | null;
  unticked: ReadonlySet<number>;
}

export interface Ticks {
  published: boolean;
  choices: ReadonlyMap<string, Choice>;
}

export const UNTOUCHED: Ticks = { published: false, choices: new Map() };

export const isPublished = ({ place }: HitGroup) => place.kind === 'chapter' && place.published;
const every = ({ count }: HitGroup) => new Set(Array.from({ length: count }, (_, nth) => nth));

/** A file that changed after hits in it were picked is unticked whole: which hits those were is no longer known. */
function unticked({ published, choices }: Ticks, group: HitGroup): ReadonlySet<number> | 'all' {
  const choice = choices.get(group.id);
  if (!choice) return isPublished(group) && !published ? 'all' : new Set();
  return choice.version === group.version ? choice.unticked : 'all';
}

export function tickedCount(ticks: Ticks, group: HitGroup) {
  const left = unticked(ticks, group);
  return left === 'all' ? 0 : group.count - left.size;
}

export function isTicked(ticks: Ticks, group: HitGroup, nth: number) {
  const left = unticked(ticks, group);
  return left !== 'all' && !left.has(nth);
}

/** Turns over one hit, or with none named the whole group. */
export function toggled(ticks: Ticks, group: HitGroup, nth?: number): Ticks {
  const before = unticked(ticks, group);
  let after = before === 'all' ? every(group) : new Set(before);
  if (nth === undefined) after = after.size > 0 ? new Set() : every(group);
  else if (!after.delete(nth)) after.add(nth);
  return { ...ticks, choices: new Map(ticks.choices).set(group.id, { version: group.version, unticked: after }) };
}

export function withPublished(ticks: Ticks, groups: HitGroup[], published: boolean): Ticks {
  const choices = new Map(ticks.choices);
  for (const group of groups.filter(isPublished)) choices.delete(group.id);
  return { published, choices };
}

export function choicesOf(ticks: Ticks, groups: HitGroup[]): ReplaceChoice[] {
  return groups.flatMap((group) => {
    const left = unticked(ticks, group);
    if (left === 'all' || left.size === group.count || group.version === null) return [];
    return [{ path: group.id, version: group.version, unticked: [...left] }];
  });
}
