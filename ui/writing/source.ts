import type { ChapterKey, ChapterVersion } from '../bindings';
import type { Source } from '../editor/draft';
import { rescue } from '../editor/rescue';
import { saveAndCount } from '../serial/pasted';
import { commands } from '../shell';
import { keyId, sameKey } from './chapters';

export const draftId = (key: ChapterKey) => `chapter ${keyId(key)}`;

/** Reads and saves one chapter. `onMoved` hears its new key if another program renumbered it under the author's hands. */
export function chapterSource(key: ChapterKey, onMoved: (key: ChapterKey) => void): Source<ChapterVersion> {
  return {
    async load() {
      const { body, title, version } = await commands.openChapter(key);
      return { text: body, title, version };
    },
    rescue: (text, based_on) => rescue({ kind: 'chapter', key, based_on }, text),
    async save({ text, title }, base) {
      const saved = await saveAndCount(key, text, base);
      const conflict = saved.conflict?.message ?? null;
      // Staying on the old version makes the next reload take up the file.
      if (saved.conflict?.reload) return { version: base, conflict };
      if (!sameKey(key, saved.key)) onMoved(saved.key);
      if (title === undefined) return { version: saved.version, conflict };
      const renamed = await commands.retitleChapter(saved.key, title);
      return { version: renamed.body === text ? renamed.version : saved.version, conflict };
    },
  };
}
