import { useEffect, useEffectEvent } from 'react';
import type { Decision, Remarks } from '../bindings';
import type { Mark } from '../editor';
import { useForm } from '../forms';
import { commands, useAction } from '../shell';
import { useManuscript } from '../writing/manuscript';

export const useDecide = (chapter: number) =>
  useAction((decision: Decision) => commands.decide(chapter, decision), { inTurn: true });

/** The author's own summary and note, which save as they are typed. */
export const useRemarks = (chapter: number) =>
  useForm<Remarks>(`remarks:${chapter}`, {
    load: () => commands.remarks(chapter),
    save: (typed, base) => commands.typeRemarks(chapter, typed, base),
  });

type MaybeMark = Omit<Mark, 'span'> & { span: Mark['span'] | null };

/** Shows these marks in the editor. They are drawn again only when they change, since in between they follow the typing. */
export function useMarks(marks: readonly MaybeMark[]) {
  const { setMarks } = useManuscript();
  const placed = useEffectEvent(() => marks.flatMap(({ span, ...mark }) => (span ? [{ ...mark, span }] : [])));
  const signature = JSON.stringify(marks);
  useEffect(() => {
    setMarks(placed());
    return () => setMarks([]);
  }, [setMarks, signature]);
}
