import type { ModelProgress } from '@/bindings';
import { onModelAdvanced, onModelEnded } from '@/shared/shell/events';
import { perBook } from '@/shared/store';

/** The name of a run's job. One runs at a time. */
export const RUN = 'run';

/** Where the run is, or null with none under way. Its text is apart, so that the status bar is not drawn for each word. */
const [useRunProgress, setProgress, progress] = perBook<Omit<ModelProgress, 'text'> | null>(null);
const [useRunText, setText] = perBook('');
export { useRunProgress, useRunText };

/** How a run ended while another screen was shown, until the author has looked. */
export const [useUnseenEnd, setUnseenEnd] = perBook<string | null>(null);

/** For as long as a book is open, so that every screen knows of its run. */
export function followRun() {
  const stopFollowing = onModelAdvanced(RUN, ({ text, ...next }) => {
    // A draft stays in view while it is being read.
    if (text !== '' || next.chapter !== progress()?.chapter) setText(text);
    if (JSON.stringify(next) !== JSON.stringify(progress())) setProgress(next);
  });
  const stopWaiting = onModelEnded((job) => {
    if (job !== RUN) return;
    setProgress(null);
    setText('');
  });
  return () => {
    stopFollowing();
    stopWaiting();
  };
}
