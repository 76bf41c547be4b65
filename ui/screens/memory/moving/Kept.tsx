import type { ChangeId, Learnt } from '@/bindings';
import { stretches } from '@/shared/book/chapters';
import { TakenNotice } from '@/features/drafting/Outcomes';
import { rangesLabel, t } from './words';

export interface Batch {
  learnt: Learnt;
  change: ChangeId | null;
  /** The chapters of the prompt that was on offer. */
  asked: number[];
}

/** What one reply added. */
export function Kept({ learnt, change, asked, onUndo }: Batch & { onUndo: () => void }) {
  const { chapters, passed_over, facts, set_aside, digests, new_characters, new_threads } = learnt;
  const named = (chapters: number[]) => rangesLabel(stretches(chapters));
  const answered = [...chapters, ...passed_over];
  // A reply to some other prompt has left nothing out.
  const missing = asked.some((chapter) => answered.includes(chapter))
    ? asked.filter((chapter) => !answered.includes(chapter))
    : [];
  const [news = '', ...details] = [
    chapters.length > 0 && t.kept(named(chapters), facts),
    digests > 0 && t.keptDigests(digests),
    new_characters.length > 0 && t.newCharacters(new_characters),
    new_threads.length > 0 && t.newThreads(new_threads.length),
    set_aside > 0 && t.setAside(set_aside),
  ].filter((part) => part !== false);
  return (
    <TakenNotice tone={missing.length + passed_over.length > 0 ? 'warn' : 'good'} {...{ news, change, onUndo }}>
      {details.length > 0 && <p>{details.join(' · ')}</p>}
      {passed_over.length > 0 && <p>{t.passedOver(named(passed_over))}</p>}
      {missing.length > 0 && <p>{t.cutOff(named(missing))}</p>}
    </TakenNotice>
  );
}
