import { useEffect, useRef } from 'react';
import type { MenuName, MenuSection } from '@/bindings';
import { isImeKey, useWindowEvents } from '@/shared/components';
import type { Action } from '@/shared/offers';
import { MENUS, offeredActions, useOffered } from '@/shared/offers/registry';
import { isPressed } from '@/shared/offers/shortcuts';
import { commands } from '@/shared/shell';
import { onMenuChosen } from '@/shared/shell/events';
import { useLanguage } from '@/shared/words';
import { t } from './words';

/** One screen's actions go and the next one's come in quick succession. */
const SETTLE_MS = 200;

/** Runs actions from their shortcuts and the menu bar, but not under a dialog, nor while an input method is composing. */
export function useTriggers() {
  const composing = useRef(false);
  function perform(action: Action | undefined) {
    const underDialog = document.querySelector('[role=dialog][data-open]') !== null;
    if (action && action.when !== false && !composing.current && !underDialog) action.run();
  }
  useWindowEvents(['compositionstart', 'compositionend', 'focusin'], ({ type }) => {
    composing.current = type === 'compositionstart';
  });
  useWindowEvents(['keydown'], (event) => {
    const action = offeredActions().find(({ shortcut }) => shortcut && isPressed(shortcut, event));
    if (!action || isImeKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) perform(action);
  });
  useEffect(() => onMenuChosen((chosen) => perform(offeredActions().find(({ id }) => id === chosen))), []);
}

/** Keeps the native menus in step with what is offered, and with the interface's language. */
export function useMenuBar() {
  const actions = useOffered();
  const language = useLanguage();

  const shown = useRef('');
  useEffect(() => {
    const entry = ({ id, words, shortcut, when }: Action) => ({
      id,
      text: t.say(words),
      accelerator: shortcut?.replace('Mod', 'CmdOrCtrl') ?? null,
      enabled: when !== false,
    });
    const sections = Object.entries(MENUS).flatMap(([menu, names]) =>
      names.map((name): MenuSection => {
        return { menu: menu as MenuName, entries: actions.filter((action) => action.menu === name).map(entry) };
      }),
    );
    const shape = JSON.stringify([language, sections]);
    if (shape === shown.current) return;
    const timer = setTimeout(() => {
      shown.current = shape;
      commands.setMenus(language, sections).catch(console.error);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [actions, language]);
}
