import { useState } from 'react';
import { FaultNotice, useFirstFrame } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { Passages } from '@/features/recall/Passage';
import { Section } from '../parts/parts';
import styles from './Prep.module.css';
import { t } from './words';

const FIRST_PASSAGES = 3;

/** The earlier passages that the plan picks up. They take a search of the book, so the rest of prep is drawn first. */
export function Recall({ chapter }: { chapter: number }) {
  const isArriving = useFirstFrame();
  const { data: passages = [], error, refetch } = useCommand('planRecall', [chapter], { enabled: !isArriving });
  const [whole, setWhole] = useState(false);
  if (error) return <FaultNotice error={error} onRetry={() => void refetch()} />;
  if (passages.length === 0) return null;
  const rest = passages.length - FIRST_PASSAGES;
  const toggle = rest > 0 && (
    <button type="button" className={styles.link} aria-expanded={whole} onClick={() => setWhole(!whole)}>
      {whole ? t.fewer : t.morePassages(rest)}
    </button>
  );
  return (
    <Section title={t.recalled} aside={toggle}>
      <Passages brief={rest > 0 && !whole} passages={whole ? passages : passages.slice(0, FIRST_PASSAGES)} />
    </Section>
  );
}
