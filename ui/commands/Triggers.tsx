import { useMenuBar, useTriggers } from './useTriggers';

/** A component of its own, so that a change in what is offered draws nothing else again. */
export function Triggers() {
  useTriggers();
  useMenuBar();
  return null;
}
