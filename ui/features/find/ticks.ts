import type { HitGroup, ReplaceChoice } from '@/bindings';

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
  if (!choice) return isPublished(group) && !published ? 'all' : new Set(group.doubts.map(({ nth }) => nth));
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
  const doubtful = new Set(group.doubts.map(({ nth }) => nth));
  // Ticking a whole group leaves its doubtful hits, unless it has no others.
  const spared = doubtful.size < group.count ? doubtful : new Set<number>();
  if (nth === undefined) after = [...after].some((nth) => !spared.has(nth)) ? spared : every(group);
  else if (!after.delete(nth)) after.add(nth);
  return { ...ticks, choices: new Map(ticks.choices).set(group.id, { version: group.version, unticked: after }) };
}

export function withPublished(ticks: Ticks, groups: HitGroup[], published: boolean): Ticks {
  const choices = new Map(ticks.choices);
  for (const group of groups.filter(isPublished)) choices.delete(group.id);
  return { published, choices };
}

/** The doubtful words that have a ticked hit. */
export const tickedWords = (ticks: Ticks, groups: HitGroup[]) =>
  new Set(
    groups.flatMap((group) => {
      const left = unticked(ticks, group);
      return left === 'all' ? [] : group.doubts.filter(({ nth }) => !left.has(nth)).map(({ word }) => word);
    }),
  );

/** Ticks or unticks every hit within a doubtful word, but none in published chapters that are left out. */
export function withWord(ticks: Ticks, groups: HitGroup[], word: string, on: boolean): Ticks {
  const choices = new Map(ticks.choices);
  for (const group of groups) {
    const own = group.doubts.filter((doubt) => doubt.word === word);
    const before = unticked(ticks, group);
    if (own.length === 0 || before === 'all') continue;
    const after = new Set(before);
    for (const { nth } of own) after[on ? 'delete' : 'add'](nth);
    choices.set(group.id, { version: group.version, unticked: after });
  }
  return { ...ticks, choices };
}

export function choicesOf(ticks: Ticks, groups: HitGroup[]): ReplaceChoice[] {
  return groups.flatMap((group) => {
    const left = unticked(ticks, group);
    if (left === 'all' || left.size === group.count || group.version === null) return [];
    return [{ path: group.id, version: group.version, unticked: [...left] }];
  });
}
