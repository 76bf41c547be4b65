import { Sparkles } from 'lucide-react';
import { createContext, use } from 'react';
import type { Span } from '@/bindings';
import { Button } from '@/shared/components';
import { useManuscript } from '@/editor/manuscript';
import styles from './Drafting.module.css';
import { t } from './words';

const QUIET = { variant: 'ghost', size: 'small', icon: Sparkles } as const;

export function DraftOffer() {
  const { draft } = useAssist();
  return (
    <Button {...QUIET} className={styles.offer} onClick={draft}>
      {t.offerDraft}
    </Button>
  );
}

export function RewriteOffer({ span }: { span: Span }) {
  const { edit } = useAssist();
  return (
    <Button {...QUIET} onClick={() => edit(span)}>
      {t.rewrite}
    </Button>
  );
}

/** The span is only a guess at the finding's place, so a selection is used instead if there is one. */
export function MendOffer({ span, finding }: { span: Span; finding: string[] }) {
  const { edit } = useAssist();
  const { selection } = useManuscript();
  const place = selection?.span ?? span;
  return (
    <Button {...QUIET} onClick={() => edit(place, finding.filter(Boolean).join('\n'))}>
      {t.offerMend}
    </Button>
  );
}

/** What a model can be asked to do for the open chapter. Each opens a dialog, and nothing is sent before that. */
export interface Assist {
  draft: () => void;
  /** Rewrites the span, to mend a finding if one is given. An empty span is a place to continue from. */
  edit: (span: Span, finding?: string) => void;
}

export const AssistContext = createContext<Assist | null>(null);

function useAssist() {
  const assist = use(AssistContext);
  if (!assist) throw new Error('There is no chapter to assist with outside the panel');
  return assist;
}
