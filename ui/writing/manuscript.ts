import { createContext, use } from 'react';
import type { ChapterKey } from '../bindings';
import type { Mark, TextSelection, TextSpan } from '../editor';

/** The open chapter, as the panel beside it sees it. Spans are offsets into the chapter's body. */
export interface Manuscript {
  chapter: ChapterKey;
  /** Resolves once every typed word is on disk. */
  flush: () => Promise<void>;
  reveal: (span: TextSpan) => void;
  /** Replaces all marks. A new function is given whenever the text is loaded anew, so call it from an effect. */
  setMarks: (marks: readonly Mark[]) => void;
  selection: TextSelection | null;
}

export const ManuscriptContext = createContext<Manuscript | null>(null);

export function useManuscript() {
  const manuscript = use(ManuscriptContext);
  if (!manuscript) throw new Error('There is no manuscript outside the writing screen');
  return manuscript;
}
