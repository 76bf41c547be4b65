import { useEffect, useState } from 'react';
import type { Span, TextMeasure } from '@/bindings';
import { commands } from '@/shared/shell';
import type { Surface } from '@/editor';
import type { Draft } from '@/editor/draft';

const PAUSE_MS = 200;

/** Counts the text as it is typed and selected, and shows the editor where the story starts and ends. */
export function useMeasure(draft: Draft, surface: Surface | null, { from, to }: Span) {
  const [measure, setMeasure] = useState<TextMeasure | null>(null);
  useEffect(() => {
    if (!surface) return;
    let turn = 0;
    async function count() {
      const asked = turn;
      const answer = await commands.measureText(draft.text(), { from, to });
      if (asked !== turn) return;
      surface?.setForeword(answer.foreword);
      surface?.setAfterword(answer.afterword);
      setMeasure(answer);
    }
    const countAfter = (pause: number) => setTimeout(() => void count().catch(console.error), pause);
    let timer = countAfter(0);
    const stop = () => {
      turn += 1;
      clearTimeout(timer);
    };
    const stopWatching = surface.watch(({ composing }) => {
      stop();
      if (!composing) timer = countAfter(PAUSE_MS);
    });
    return () => {
      stop();
      stopWatching();
    };
  }, [draft, surface, from, to]);
  return measure;
}
