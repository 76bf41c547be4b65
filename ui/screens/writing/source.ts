import type { ChapterKey, ChapterVersion } from '@/bindings';
import { keyId, sameKey } from '@/shared/book/chapters';
import { openChapter } from '@/shared/book/navigation';
import { commands } from '@/shared/shell';
import { listChaptersAgain } from '@/shared/shell/queries';
import type { Source } from '@/editor/draft';
import { rescue } from '@/editor/rescue';
import { refileDraft } from '@/editor/useDraft';

export const draftId = (key: ChapterKey) => `chapter ${keyId(key)}`;

/** Reads and saves one chapter. The desk follows it if another program renumbers it while the author types. */
export function chapterSource(opened: ChapterKey) {
  let key = opened;

  /** The desk keeps the same draft and text box, so the author types on and notices only the new number. */
  function moveTo(next: ChapterKey | null) {
    if (!next || sameKey(key, next)) return false;
    key = next;
    void refileDraft(source, draftId(next), listChaptersAgain, () => openChapter(next));
    return true;
  }

  const source: Source<ChapterVersion> = {
    holdsUpActions: true,
    async load() {
      const { body, title, version } = await commands.openChapter(key);
      return { text: body, title, version };
    },
    async save({ text, title }, base) {
      const saved = await commands.typeChapter(key, text, title ?? null, base);
      moveTo(saved.key);
      return { ...saved, conflict: saved.conflict?.message ?? null };
    },
    rescue: ({ text, title }, based_on) => rescue({ kind: 'chapter', key, based_on, title: title ?? null }, text),
    editsBetween: commands.editsBetween,
    follow: async (base) => moveTo(await commands.followChapter(key, base)),
    count: (typed) => void commands.countSave(typed, 0).catch(console.error),
  };
  return source;
}
