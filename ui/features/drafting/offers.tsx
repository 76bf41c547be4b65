import { Sparkles } from 'lucide-react';
import type { Span } from '@/bindings';
import { Button } from '@/shared/components';
import { useWords } from '@/shared/words';
import { useManuscript } from '@/editor/manuscript';
import { useAssist } from './context';
import styles from './Drafting.module.css';
import { words } from './words';

const QUIET = { variant: 'ghost', size: 'small', icon: Sparkles } as const;

export function DraftOffer() {
  const t = useWords(words);
  const { draft } = useAssist();
  return (
    <Button {...QUIET} className={styles.offer} onClick={draft}>
      {t.offerDraft}
    </Button>
  );
}

export function RewriteOffer({ span }: { span: Span }) {
  const t = useWords(words);
  const { edit } = useAssist();
  return (
    <Button {...QUIET} onClick={() => edit(span)}>
      {t.rewrite}
    </Button>
  );
}

/** The span is only the finding's likeliest place, so a selection stands in for it. */
export function MendOffer({ span, finding }: { span: Span; finding: string[] }) {
  const t = useWords(words);
  const { edit } = useAssist();
  const { selection } = useManuscript();
  const place = selection?.span ?? span;
  return (
    <Button {...QUIET} onClick={() => edit(place, finding.filter(Boolean).join('\n'))}>
      {t.offerMend}
    </Button>
  );
}
