import { useEffect, useSyncExternalStore } from 'react';
import { onRenumbered } from '@/shared/book/renumbering';
import { onBookChanged } from '@/shared/shell/events';
import { abandonUnsaved } from '@/shared/shell/unsaved';
import { noteWait } from '@/shared/shell/waits';
import { Draft, type Source } from './draft';

/** Drafts outlive their editors, so that neither a failed save nor the undo history is lost on switching. */
const drafts = new Map<string, Draft>();

/** Read before the author came to them, and never shown. */
const unseen = new Map<string, Draft>();

const onScreen = new Set<Draft>();

export const forgetUnseenDrafts = () => unseen.clear();

/** After a renumbering, a saved draft holds another chapter's text, which must not be shown even for a moment. */
export function forgetHiddenDrafts() {
  for (const [id, draft] of drafts) if (!onScreen.has(draft) && !draft.dirty && !draft.state.leftOut) drafts.delete(id);
  forgetUnseenDrafts();
}

export function forgetDrafts() {
  abandonUnsaved();
  drafts.clear();
  forgetUnseenDrafts();
}

/** Has the text ready for `useDraft`, which still reads the file again. */
export async function loadAhead<Version>(id: string, source: Source<Version>) {
  if (drafts.has(id) || unseen.has(id)) return;
  const draft = new Draft<unknown>(source);
  unseen.set(id, draft);
  await draft.reload();
  if (draft.state.loadError) unseen.delete(id);
}

export function draftOf<Version>(id: string, source: Source<Version>) {
  const draft = drafts.get(id) ?? unseen.get(id) ?? new Draft<unknown>(source);
  drafts.set(id, draft);
  return draft;
}

/** The drafts whose last save left out a field, by their ids. */
export const partlySavedDrafts = () => [...drafts].filter(([, draft]) => draft.state.leftOut);

/** For a draft whose file is gone. Its rescue file stays. */
export function dropDraft(id: string) {
  drafts.get(id)?.abandon();
  drafts.delete(id);
}

/**
 * Gives a draft the id of the file that it has moved to. One that is on screen answers to both ids until the window
 * is `ready` to `show` the new one, or its text box would close in between.
 */
export async function refileDraft(source: unknown, id: string, ready: () => Promise<unknown>, show: () => void) {
  const draft = [...drafts.values()].find((each) => each.source === source);
  if (!draft) return;
  drafts.set(id, draft);
  if (onScreen.has(draft)) await ready();
  if (onScreen.has(draft)) show();
  for (const [old, each] of drafts) if (each === draft && old !== id) drafts.delete(old);
}

/** The draft of the file that `id` stands for. The first `source` given for an id stays bound to it. */
export function useDraft<Version>(id: string, source: Source<Version>) {
  const draft = draftOf(id, source);
  useEffect(() => {
    void noteWait(draft.reload());
    onScreen.add(draft);
    // A renumbering waits for the desk to follow it, or another chapter's text would show for a moment.
    const stopListening = onBookChanged(({ renumbered }) => renumbered.length === 0 && draft.reloadAtPause.request());
    const stopFollowing = onRenumbered(draft.reloadAtPause.request);
    return () => {
      onScreen.delete(draft);
      stopListening();
      stopFollowing();
      draft.endTyping();
      draft.reloadAtPause.cancel();
    };
  }, [draft]);
  return draft;
}

export const useDraftState = (draft: Draft) => useSyncExternalStore(draft.subscribe, () => draft.state);
