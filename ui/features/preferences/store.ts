import type { Language, Theme } from '@/bindings';
import { commands } from '@/shared/shell';
import { store } from '@/shared/store';
import { setLanguage } from '@/shared/words';

export interface Appearance {
  /** `null` follows the system. */
  language: Language | null;
  theme: Theme;
}

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const [useAppearance, remember, appearance] = store<Appearance>({ language: null, theme: 'system' });
export { useAppearance };

/** A system that names no language gets Chinese, the app's first. */
const systemLanguage = /^(zh|c$|posix)/i.test(navigator.language) ? 'zh' : 'en';

function show(next: Appearance) {
  remember(next);
  const root = document.documentElement;
  const systemTheme = systemIsDark.matches ? 'dark' : 'light';
  root.dataset.theme = next.theme === 'system' ? systemTheme : next.theme;
  const language = next.language ?? systemLanguage;
  root.lang = language === 'zh' ? 'zh-CN' : 'en';
  setLanguage(language);
}

export async function loadAppearance() {
  systemIsDark.addEventListener('change', () => show(appearance()));
  show(appearance());
  show(await commands.preferences());
}

export async function setAppearance(change: Partial<Appearance>) {
  const next = { ...appearance(), ...change };
  show(next);
  await commands.setAppearance(next.language, next.theme);
}
