import type { ChapterKey } from '../bindings';
import { commands } from '../shell';
import { keyId } from '../writing/chapters';

/** Characters pasted into each chapter since its last save. */
const unsaved = new Map<string, number>();

function add(key: ChapterKey, count: number) {
  unsaved.set(keyId(key), (unsaved.get(keyId(key)) ?? 0) + count);
}

export const notePaste = (key: ChapterKey, text: string) => add(key, text.match(/\S/gu)?.length ?? 0);

/** A model's characters in each chapter whose next save holds an accepted edit. */
const generated = new Map<string, number>();

export const noteGenerated = (key: ChapterKey, count: number) => void generated.set(keyId(key), count);

/** Saves a chapter, and then has the save counted for the day, without waiting for that. */
export async function saveAndCount(...[key, text, base]: Parameters<typeof commands.saveChapter>) {
  const pasted = unsaved.get(keyId(key)) ?? 0;
  const accepted = generated.get(keyId(key));
  const saved = await commands.saveChapter(key, text, base);
  add(key, -pasted);
  if (accepted !== undefined) {
    generated.delete(keyId(key));
    commands.countGenerated(accepted).catch(console.error);
  } else if (saved.grown !== 0 || pasted > 0) commands.countSave(saved.grown, pasted).catch(console.error);
  return saved;
}
