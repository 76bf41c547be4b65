import { useEffect } from 'react';
import type { ChapterKey, ChapterRow } from '@/bindings';
import { sameKey } from '@/shared/book/chapters';
import { openChapter, useChapter } from '@/shared/book/navigation';
import { onBookChanged } from '@/shared/shell/events';
import { askAhead, knownAnswer, queryClient } from '@/shared/shell/queries';
import { betweenTyping, isTyping } from '@/shared/shell/typing';
import { loadAhead } from '@/editor/useDraft';
import { firstStep, STEPS } from './panel/parts/steps';
import { type Prefetch, stepQuestions } from './panel/questions';
import { chapterSource, draftId } from './source';

/** After coming to a chapter, after a change, and after typing, when the author has likely just paused for thought. */
const ARRIVAL_MS = 120;
const CHANGE_MS = 600;
const TYPING_MS = 5000;

/** What the desk will ask when it opens on a chapter, in order. */
function openingQuestions(row: ChapterRow): Prefetch[] {
  const target = knownAnswer('status', [])?.targets.chapter_length ?? 0;
  const text = () => loadAhead(draftId(row.key), chapterSource(row.key));
  const plan = () => askAhead('planInView', [row.key.number]);
  return [text, plan, ...stepQuestions(row, firstStep(row, target))];
}

/** Asks for all that a chapter needs at once, as while its button is still down. */
export async function readAheadFor(chapter: ChapterKey) {
  const row = knownAnswer('chapters', [])?.find(({ key }) => sameKey(key, chapter));
  if (row?.path) await Promise.all(openingQuestions(row).map((ask) => ask()));
}

/** The desk is drawn once, whole, unless the answers take longer than this. */
const PATIENCE_MS = 20;

export async function turnToChapter(chapter: ChapterKey) {
  await Promise.race([readAheadFor(chapter), new Promise((waited) => setTimeout(waited, PATIENCE_MS))]);
  openChapter(chapter);
}

function likelyQuestions(chapter: ChapterKey | null) {
  const rows = knownAnswer('chapters', []) ?? [];
  const index = rows.findIndex(({ key }) => sameKey(key, chapter));
  const row = rows[index];
  if (!row) return [];
  const neighbours = [rows[index + 1], rows[index - 1]].flatMap((each) => (each?.path ? [each] : []));
  return [
    ...neighbours.flatMap((each) => openingQuestions(each)),
    ...STEPS.flatMap((step) => stepQuestions(row, step)),
  ];
}

/**
 * Readies the neighbouring chapters and this one's other steps. It asks one question at a time, and only while
 * nothing else is asked, to leave the processor to what the author is waiting for.
 */
export function useReadAhead() {
  const chapter = useChapter();
  useEffect(() => {
    let round = 0;
    async function read() {
      const own = ++round;
      for (const ask of likelyQuestions(chapter)) {
        if (own !== round) return;
        if (isTyping() || queryClient.isFetching() + queryClient.isMutating() > 0) {
          soon.request();
          return;
        }
        await ask();
      }
    }
    const soon = betweenTyping(() => void read(), ARRIVAL_MS);
    let later: ReturnType<typeof setTimeout> | undefined;
    function stop() {
      round += 1;
      soon.cancel();
      clearTimeout(later);
    }
    const stopListening = onBookChanged(({ cause }) => {
      stop();
      later = setTimeout(soon.request, cause === 'typing' ? TYPING_MS : CHANGE_MS);
    });
    soon.request();
    return () => {
      stop();
      stopListening();
    };
  }, [chapter]);
}
