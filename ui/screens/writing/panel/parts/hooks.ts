import { useEffect, useEffectEvent, useId } from 'react';
import type { Decision, Remarks } from '@/bindings';
import { commands, useAction } from '@/shared/shell';
import type { Mark } from '@/editor';
import { useForm } from '@/editor/forms/useForm';
import { useManuscript } from '@/editor/manuscript';

export const useDecide = (chapter: number) =>
  useAction((decision: Decision) => commands.decide(chapter, decision), { inTurn: true });

/** The author's own summary and note, which save as they are typed. */
export const useRemarks = (chapter: number) =>
  useForm<Remarks>(`remarks:${chapter}`, {
    name: () => `第${chapter}章的摘要和备注`,
    load: () => commands.remarks(chapter),
    save: (typed, base) => commands.typeRemarks(chapter, typed, base),
  });

type MaybeMark = Omit<Mark, 'span'> & { span: Mark['span'] | null };

/** Each part of the panel has its own. */
const layers = new Map<string, Mark[]>();

/** Shows these marks in the editor. They are drawn again only when they change, since in between they follow the typing. */
export function useMarks(marks: readonly MaybeMark[]) {
  const { setMarks } = useManuscript();
  const placed = useEffectEvent(() => marks.flatMap(({ span, ...mark }) => (span ? [{ ...mark, span }] : [])));
  const signature = JSON.stringify(marks);
  const layer = useId();
  useEffect(() => {
    const draw = () => setMarks([...layers.values()].flat());
    layers.set(layer, placed());
    draw();
    return () => {
      layers.delete(layer);
      draw();
    };
  }, [layer, setMarks, signature]);
}

/** Brings a row of the panel into view, and lights it for a moment. */
export function showRow(id: string) {
  const row = document.getElementById(id);
  row?.scrollIntoView({ block: 'nearest' });
  row?.animate({ backgroundColor: [getComputedStyle(row).getPropertyValue('--selection'), 'transparent'] }, 1200);
}
