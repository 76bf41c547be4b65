import { useSyncExternalStore } from 'react';
import type { Language, Theme } from '@/bindings';
import { commands } from '@/shared/shell';
import { signal } from '@/shared/signal';
import { setLanguage } from '@/shared/words/language';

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

function show(next: Appearance) {
  appearance = next;
  const root = document.documentElement;
  const systemTheme = systemIsDark.matches ? 'dark' : 'light';
  root.dataset.theme = next.theme === 'system' ? systemTheme : next.theme;
  const language = next.language ?? systemLanguage;
  root.lang = language === 'zh' ? 'zh-CN' : 'en';
  setLanguage(language);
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
