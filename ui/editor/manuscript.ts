import { createContext, use } from 'react';
import type { ChapterKey, Span } from '@/bindings';
import type { Mark, TextSelection } from './surface';

/** The open chapter, as the panel beside it sees it. Spans are offsets into the chapter's body. */
interface Manuscript {
  chapter: ChapterKey;
  /** Resolves once every typed word is on disk. */
  flush: () => Promise<void>;
  reveal: (span: Span) => void;
  /** Replaces all marks. They are drawn again whenever the text is loaded anew. */
  setMarks: (marks: readonly Mark[]) => void;
  selection: TextSelection | null;
  text: () => string;
  /** The end of the text, until the author has put the cursor somewhere. */
  cursor: () => number;
  /** Puts in a model's words, of which `count` are new, and returns the way to take them out again. */
  putGenerated: (span: Span, text: string, count: number) => () => void;
  /** The chapter is published, and the author has not yet agreed to edit it. */
  locked: boolean;
  unlock: () => void;
}

export const ManuscriptContext = createContext<Manuscript | null>(null);

export function useManuscript() {
  const manuscript = use(ManuscriptContext);
  if (!manuscript) throw new Error('There is no manuscript outside the writing screen');
  return manuscript;
}
