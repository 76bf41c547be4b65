import type { Appearances, PullBoard } from '@/bindings';
import type { Tip } from '@/shared/charts';
import { terms } from '@/features/review/terms';
import { t } from './words';

/** Everything that the lanes show of one chapter, in words. */
export function chapterTip(board: PullBoard, people: Appearances[], chapter: number) {
  const at = board.chapters.indexOf(chapter);
  if (at < 0) return undefined;
  const covers = ([first, last]: [number, number]) => first <= chapter && chapter <= last;
  const score = board.scores[at];
  const hook = board.hooks[at];
  const strength = board.strengths[at];
  const payoffs = board.payoffs[at];
  const unhooked = board.hookless.includes(chapter) ? t.noHook : t.untagged;
  const present = people.filter(({ stretches }) => stretches.some(covers)).map(({ name }) => name);
  const rows: Tip['rows'] = [
    [t.score, score?.toString() ?? ''],
    [t.hook, hook && strength ? `${terms.label('hook', hook)} · ${terms.label('strength', strength)}` : unhooked],
    [t.payoffs, typeof payoffs === 'number' ? t.against(payoffs, board.payoffs_wanted[at] ?? 0) : ''],
    [t.words, t.length(board.lengths[at] ?? 0)],
    [t.dialogue, `${board.dialogue[at] ?? 0}%`],
    [t.cast, present.join(t.say(['、', ', ']))],
  ];
  const notes = [
    ...(['failed', 'stale'] as const).filter((flag) => board[flag].includes(chapter)).map((flag) => t[flag]),
    ...board.runs.filter((run) => covers(run.chapters)).map((run) => t.say(run.description)),
  ];
  const title = `${t.chapter(chapter)} ${board.titles[at] ?? ''}`;
  return { title, rows: rows.filter(([, value]) => value), note: notes.join(' · ') } satisfies Tip;
}
