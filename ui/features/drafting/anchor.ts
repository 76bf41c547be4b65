import type { Anchor, Span } from '@/bindings';

const LEAD = 60;

export const aimOf = ({ passage }: Anchor, finding: string) => (finding ? 'mend' : passage ? 'rewrite' : 'continue');

export function anchorAt(text: string, { from, to }: Span): Anchor {
  const lead = Array.from(text.slice(0, from)).slice(-LEAD).join('');
  return { from, lead, passage: text.slice(from, to) };
}

/** Where it was, or else the only place where it now is. */
export function locate(text: string, { from, lead, passage }: Anchor): Span | null {
  const spanAt = (from: number) => ({ from, to: from + passage.length });
  if (text.startsWith(lead + passage, from - lead.length)) return spanAt(from);
  for (const before of passage ? [lead, ''] : [lead]) {
    const at = text.indexOf(before + passage);
    if (at >= 0 && at === text.lastIndexOf(before + passage)) return spanAt(at + before.length);
  }
  return null;
}
