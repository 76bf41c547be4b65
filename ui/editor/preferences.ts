import type { CSSProperties } from 'react';
import type { WritingPreferences } from '@/bindings';
import { commands } from '@/shared/shell';
import { store } from '@/shared/store';
import { turns } from './turns';

/** Stays `null` if the preferences cannot be read, which is no reason to keep the author from writing. */
const [useWriting, show, writing] = store<WritingPreferences | null>(null);
export { useWriting };

/** A dragged slider saves many times, and the last must win. */
const inTurn = turns();

export async function loadWriting() {
  show(await commands.writingPreferences());
}

export async function setWriting(change: Partial<WritingPreferences>) {
  show({ ...(writing() ?? (await commands.writingPreferences())), ...change });
  await inTurn(() => commands.setWritingPreferences(writing()));
}

export const resetWriting = () => inTurn(() => commands.setWritingPreferences(null).then(loadWriting));

export const TYPEFACES = {
  song: 'var(--serif)',
  hei: "'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', 'Source Han Sans SC', sans-serif",
  kai: "'LXGW WenKai', 'Kaiti SC', STKaiti, KaiTi, 'AR PL UKai CN', var(--serif)",
  fangsong: "STFangsong, FangSong, 'Zhuque Fangsong', var(--serif)",
};

/** The custom properties that a page is set by. */
export function pageStyle({ typeface, size, line_height, paragraph_gap, width, indent }: WritingPreferences) {
  return {
    '--page-font': TYPEFACES[typeface],
    '--page-size': size === null ? 'var(--text-manuscript)' : `${size}px`,
    '--page-leading': line_height / 10,
    '--page-gap': `${paragraph_gap / 10}em`,
    '--page-width': `${width}em`,
    '--page-indent': indent ? '2em' : '0em',
  } as CSSProperties;
}
