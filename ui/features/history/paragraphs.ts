import type { DiffPart } from '@/bindings';

type Paragraph = DiffPart[];

/** Paragraphs that are shown, or a run of unchanged ones that may be folded. */
export interface Stretch {
  paragraphs: Paragraph[];
  foldable: boolean;
}

const WORTH_FOLDING = 3;

/** A line break that was added or removed is kept, as ¶, or the change could not be seen. */
function paragraphsOf(parts: DiffPart[]) {
  const paragraphs: Paragraph[] = [[]];
  for (const { kind, text } of parts) {
    const onlyBreaks = kind !== 'same' && text.trim() === '';
    text.split('\n').forEach((line, index) => {
      if (index > 0) {
        if (onlyBreaks) paragraphs.at(-1)?.push({ kind, text: '¶' });
        paragraphs.push([]);
      }
      if (line) paragraphs.at(-1)?.push({ kind, text: line });
    });
  }
  return paragraphs.filter((paragraph) => paragraph.length > 0);
}

/** One unchanged paragraph stays in view on each side of a change. */
export function stretches(parts: DiffPart[]): Stretch[] {
  const paragraphs = paragraphsOf(parts);
  const changed = paragraphs.map((paragraph) => paragraph.some(({ kind }) => kind !== 'same'));
  if (!changed.includes(true)) return [{ paragraphs, foldable: false }];
  const runs: Stretch[] = [];
  paragraphs.forEach((paragraph, index) => {
    const foldable = ![index - 1, index, index + 1].some((near) => changed[near]);
    const run = runs.at(-1);
    if (run?.foldable === foldable) run.paragraphs.push(paragraph);
    else runs.push({ paragraphs: [paragraph], foldable });
  });
  return runs.map((run) => ({ ...run, foldable: run.foldable && run.paragraphs.length >= WORTH_FOLDING }));
}
