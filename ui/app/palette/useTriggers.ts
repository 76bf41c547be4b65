import { useEffect, useRef } from 'react';
import type { MenuName, MenuSection } from '@/bindings';
import { isImeKey } from '@/shared/components';
import type { Action } from '@/shared/offers';
import { MENUS, offeredActions, useOffered } from '@/shared/offers/registry';
import { isPressed } from '@/shared/offers/shortcuts';
import { commands } from '@/shared/shell';
import { onMenuChosen } from '@/shared/shell/events';
import { useWords } from '@/shared/words';
import { useLanguage } from '@/shared/words/language';
import { words } from './words';

/** One screen's actions go and the next one's come in quick succession. */
const SETTLE_MS = 200;

/** Runs actions from their shortcuts and the menu bar, but not under a dialog, nor while an input method is composing. */
export function useTriggers() {
  useEffect(() => {
    let composing = false;
    const perform = (action: Action | undefined) => {
      const underDialog = document.querySelector('[role=dialog][data-open]') !== null;
      if (action && action.when !== false && !composing && !underDialog) action.run();
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const name of ['compositionstart', 'compositionend', 'focusin'])
      addEventListener(name, () => (composing = name === 'compositionstart'), options);
    addEventListener(
      'keydown',
      (event) => {
        if (isImeKey(event)) return;
        const action = offeredActions().find(({ shortcut }) => shortcut && isPressed(shortcut, event));
        if (!action) return;
        event.preventDefault();
        event.stopPropagation();
        if (!event.repeat) perform(action);
      },
      options,
    );
    const stopListening = onMenuChosen((chosen) => perform(offeredActions().find(({ id }) => id === chosen)));
    return () => {
      listening.abort();
      stopListening();
    };
  }, []);
}

/** Keeps the native menus in step with what is offered, and with the interface's language. */
export function useMenuBar() {
  const [actions, language, { say }] = [useOffered(), useLanguage(), useWords(words)];
  const shown = useRef('');
  useEffect(() => {
    const entry = ({ id, words, shortcut, when }: Action) => ({
      id,
      text: say(words),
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
  }, [actions, language, say]);
}
