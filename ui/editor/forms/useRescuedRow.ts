import { useEffect, useEffectEvent, useState } from 'react';
import { reportSaveState } from '@/shared/shell/unsaved';
import { LATE_MS } from '../draft';
import { rescue } from '../rescue';
import { RescueFiles } from '../rescueFiles';
import { endsWithin } from '../turns';

const EVERY_MS = 1000;

/**
 * Keeps the words of an open dialog in a rescue file, until the dialog closes. If the book or the window closes first,
 * they are saved or, failing that, stay there to be offered back.
 */
export function useRescuedRow(name: string, words: string | null, save: () => Promise<unknown>) {
  const [rescueFiles] = useState(() => new RescueFiles());
  const latestWords = useEffectEvent(() => words);
  const keep = useEffectEvent(() =>
    rescueFiles.keep(() => rescue({ kind: 'form', name }, `${name}\n\n${words ?? ''}`)),
  );
  const saveNow = useEffectEvent(save);
  const isChanged = words !== null;

  useEffect(() => {
    if (!isChanged) return;
    let kept: string | null = '';
    let isLeftBehind = false;
    const timer = setInterval(() => {
      if (kept !== latestWords()) keep().catch(console.error);
      kept = latestWords();
    }, EVERY_MS);

    async function leave() {
      let isSaved = false as boolean;
      await endsWithin(
        LATE_MS,
        saveNow().then(() => (isSaved = true)),
      );
      await (isSaved ? rescueFiles.withdraw() : keep());
      clearInterval(timer);
      isLeftBehind = true;
    }
    const holder = { settle: () => Promise.resolve(), leave };
    reportSaveState(holder, 'saving');
    return () => {
      clearInterval(timer);
      reportSaveState(holder, 'saved');
      if (!isLeftBehind) void rescueFiles.withdraw();
    };
  }, [isChanged, rescueFiles]);
}
