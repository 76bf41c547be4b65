import { useEffect, useLayoutEffect, useSyncExternalStore } from 'react';
import { onBookChanged } from '../shell/events';
import { betweenTyping } from '../shell/typing';
import { Draft, type Source } from './draft';

/** Drafts outlive their editors, so that neither a failed save nor the undo history is lost on switching. */
const drafts = new Map<string, Draft>();

/** Read before the author came to them, and never shown. */
const unseen = new Map<string, Draft>();

export const forgetUnseenDrafts = () => unseen.clear();

export function forgetDrafts() {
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

function draftOf<Version>(id: string, source: Source<Version>) {
  const draft = drafts.get(id) ?? unseen.get(id) ?? new Draft<unknown>(source);
  drafts.set(id, draft);
  return draft;
}

/** The draft of the file that `id` stands for. The first `source` given for an id stays bound to it. */
export function useDraft<Version>(id: string, source: Source<Version>) {
  const draft = draftOf(id, source);
  // The book answers one question at a time, so the text is asked for before anything that is shown beside it.
  useLayoutEffect(() => void draft.reload(), [draft]);
  useEffect(() => {
    const reload = betweenTyping(() => void draft.reload());
    const stopListening = onBookChanged(reload.request);
    return () => {
      stopListening();
      reload.cancel();
      draft.setComposing(false);
      draft.saveQuietly();
    };
  }, [draft]);
  return draft;
}

export const useDraftState = (draft: Draft) => useSyncExternalStore(draft.subscribe, () => draft.state);
