import { Power } from 'lucide-react';
import { useOffer } from '@/shared/offers';
import { askToClose } from '@/shared/shell/events';
import { useMenuBar, useTriggers } from './useTriggers';
import { t } from './words';

/** A component of its own, so that a change in what is offered draws nothing else again. */
export function Triggers() {
  // The menu bar has its own Quit, but on Windows no key reaches the menu bar while the page has the focus.
  useOffer({ id: 'quit', words: t.pairs.quit, icon: Power, shortcut: 'Mod+Q', run: askToClose });
  useTriggers();
  useMenuBar();
  return null;
}
