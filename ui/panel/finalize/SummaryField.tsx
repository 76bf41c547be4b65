import { useState } from 'react';
import { Badge, Button } from '../../components';
import { GrowingText } from '../../forms';
import { useWords } from '../../words';
import { useDecide } from '../hooks';
import { Section } from '../parts';
import type { ReviewProps } from '../steps';
import styles from './Finalize.module.css';
import { words } from './words';

export function SummaryField({ chapter, review }: ReviewProps) {
  const t = useWords(words);
  const [typed, setTyped] = useState<string | null>(null);
  const decide = useDecide(chapter, () => setTyped(null));
  const text = typed ?? review.summary.summary;
  const aside = review.summary_is_authors ? (
    <Button variant="ghost" size="small" onClick={() => decide.run({ decision: 'summary', text: null })}>
      {t.revert}
    </Button>
  ) : (
    review.summary.provisional && <Badge>{t.guess}</Badge>
  );
  return (
    <Section title={t.summary} aside={aside}>
      <div
        className={styles.summary}
        onBlur={() => {
          if (typed !== null) decide.run({ decision: 'summary', text: typed.trim() || null });
        }}
      >
        <GrowingText label={t.summary} placeholder={t.summaryHint} value={text} onChange={setTyped} />
      </div>
    </Section>
  );
}
