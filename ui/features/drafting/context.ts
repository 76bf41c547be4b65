import { createContext, use } from 'react';
import type { Span } from '@/bindings';

/** What a model can be asked to do for the open chapter. Each opens a dialog, and nothing is sent before that. */
export interface Assist {
  draft: () => void;
  /** Rewrites the span, to mend a finding if one is given. An empty span is a place to continue from. */
  edit: (span: Span, finding?: string) => void;
}

export const AssistContext = createContext<Assist | null>(null);

export function useAssist() {
  const assist = use(AssistContext);
  if (!assist) throw new Error('There is no chapter to assist with outside the panel');
  return assist;
}
