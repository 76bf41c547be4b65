import { useSyncExternalStore } from 'react';

const tokens = {
  sheet: '--sheet',
  raised: '--raised',
  hover: '--hover',
  pressed: '--pressed',
  hairline: '--hairline',
  border: '--border',
  ink: '--ink',
  soft: '--ink-soft',
  faint: '--ink-faint',
  ghost: '--ink-ghost',
  accent: '--accent',
  good: '--good',
  warn: '--warn',
  info: '--info',
  sans: '--sans',
};

/** The design tokens' present values, since a canvas knows no CSS variables. */
export type Palette = Record<keyof typeof tokens, string>;

const root = document.documentElement;

function subscribe(listener: () => void) {
  const observer = new MutationObserver(listener);
  observer.observe(root, { attributeFilter: ['data-theme', 'lang'] });
  return () => observer.disconnect();
}

export function readPalette() {
  const style = getComputedStyle(root);
  const entries = Object.entries(tokens).map(([name, token]) => [name, style.getPropertyValue(token).trim()]);
  return Object.fromEntries(entries) as Palette;
}

const look = () => `${root.dataset.theme} ${root.lang}`;

/** Reading the tokens makes the page work out its styles, so it is done once for each theme and language. */
const palettes = new Map<string, Palette>();

function current() {
  const palette = palettes.get(look()) ?? readPalette();
  palettes.set(look(), palette);
  return palette;
}

export const usePalette = () => useSyncExternalStore(subscribe, current);

/** Textures for `itemStyle.decal`, so that fills differ by more than colour. */
export function decals({ sheet: color }: Palette) {
  const lines = { color, dashArrayX: [1, 0], dashArrayY: [1, 4] };
  return {
    rising: { ...lines, rotation: -Math.PI / 4 },
    falling: { ...lines, rotation: Math.PI / 4 },
    level: lines,
    upright: { ...lines, rotation: Math.PI / 2 },
  };
}
