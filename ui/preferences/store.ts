import { useSyncExternalStore } from 'react';
import { commands, type Language, type Theme } from '../bindings';
import { signal } from '../shell/signal';

interface Appearance {
  /** `null` follows the system. */
  language: Language | null;
  theme: Theme;
}

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const [announce, subscribe] = signal();
let appearance: Appearance = { language: null, theme: 'system' };

/** A system that names no language gets Chinese, the app's first. */
const systemLanguage = /^(zh|c$|posix)/i.test(navigator.language) ? 'zh' : 'en';
const language = (): Language => appearance.language ?? systemLanguage;

function show(next: Appearance) {
  appearance = next;
  const root = document.documentElement;
  const systemTheme = systemIsDark.matches ? 'dark' : 'light';
  root.dataset.theme = next.theme === 'system' ? systemTheme : next.theme;
  root.lang = language() === 'zh' ? 'zh-CN' : 'en';
  announce();
}

export async function loadAppearance() {
  systemIsDark.addEventListener('change', () => show(appearance));
  show(appearance);
  show(await commands.preferences());
}

export async function setAppearance(change: Partial<Appearance>) {
  show({ ...appearance, ...change });
  await commands.setAppearance(appearance.language, appearance.theme);
}

export const useAppearance = () => useSyncExternalStore(subscribe, () => appearance);
export const useLanguage = () => useSyncExternalStore(subscribe, language);
