import { useEffect, useEffectEvent } from 'react';
import type { Decision } from '../bindings';
import type { Mark } from '../editor';
import { commands, useAction } from '../shell';
import { useManuscript } from '../writing/manuscript';

export const useDecide = (chapter: number, onDone?: () => void) =>
  useAction((decision: Decision) => commands.decide(chapter, decision), { onDone, inTurn: true });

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
