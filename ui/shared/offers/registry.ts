import type { LucideIcon } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { store } from '../store';
import type { Pair } from '../words';

/** The menu bar: each menu with its sections, which a line divides. */
export const MENUS = {
  file: ['chapter', 'exchange', 'book'],
  edit: ['find', 'text', 'preferences'],
  view: ['screens', 'view'],
  go: ['go'],
  help: ['help'],
} as const;

/** Something the author can ask for from the palette, from a menu or with a shortcut. */
export interface Action {
  id: string;
  words: Pair;
  icon?: LucideIcon;
  /** As `Mod+Shift+F` or `F11`. `Mod` is Cmd on macOS and Ctrl elsewhere. */
  shortcut?: string;
  /** Its section of the menu bar, if it is to be there. */
  menu?: (typeof MENUS)[keyof typeof MENUS][number];
  /** False while it cannot be done. */
  when?: boolean;
  run: () => void;
}

const lists = new Set<readonly Action[]>();
/** Ids in the order first seen, so that menus keep their order while components come and go. */
const ranks = new Map<string, number>();
const [useOffered, setOffered, offeredActions] = store<readonly Action[]>([]);

const SECTIONS: readonly (string | undefined)[] = [...Object.values(MENUS).flat(), undefined];
const sectionOf = ({ menu }: Action) => SECTIONS.indexOf(menu);

function publish() {
  const all = [...lists].flat();
  for (const { id } of all) if (!ranks.has(id)) ranks.set(id, ranks.size);
  setOffered(all.sort((a, b) => sectionOf(a) - sectionOf(b) || (ranks.get(a.id) ?? 0) - (ranks.get(b.id) ?? 0)));
}

/** Offers actions for as long as the component is mounted. Nothing in them needs to be memoised. */
export function useOffer(...offered: Action[]) {
  const run = useEffectEvent((id: string) => offered.find((action) => action.id === id)?.run());
  const current = useEffectEvent(() => offered);
  const shape = JSON.stringify(offered.map(({ id, words, shortcut, when }) => [id, words, shortcut, when]));
  useEffect(() => {
    const list = current().map((action) => ({ ...action, run: () => run(action.id) }));
    lists.add(list);
    publish();
    return () => {
      lists.delete(list);
      publish();
    };
  }, [shape]);
}

export { offeredActions, useOffered };

/** Runs an action that another folder offers. */
export const runOffered = (id: string) =>
  offeredActions()
    .find((action) => action.id === id)
    ?.run();
