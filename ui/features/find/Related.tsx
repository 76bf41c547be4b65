import { ChevronDown } from 'lucide-react';
import { type Ref, useState } from 'react';
import { cx, FaultNotice, useRested } from '@/shared/components';
import { Passages } from '@/features/recall/Passage';
import styles from './Find.module.css';
import { useInTurn } from './useInTurn';
import { t } from './words';

const MOST = 12;
/** Recall reads the whole book, so it waits for the typing to rest. */
const REST_MS = 250;

interface Props {
  ref: Ref<HTMLDivElement>;
  text: string;
  /** The literal hits need the room, so it stays folded until the author asks. */
  crowded: boolean;
}

/** The passages that bear on what was typed, in whatever words and script. */
export function Related({ ref, text, crowded }: Props) {
  const [wish, setWish] = useState<boolean | null>(null);
  const open = wish ?? !crowded;
  const rested = useRested(text, REST_MS, '');
  const { answer, error, current } = useInTurn('recall', [rested, null, MOST], ([text]) => open && text !== '');
  const isBehind = !answer || !current || rested !== text;
  return (
    <section aria-label={t.related} className={cx(styles.related, open && styles.open)}>
      <button type="button" aria-expanded={open} onClick={() => setWish(!open)}>
        {t.related}
        <ChevronDown size={13} className={styles.chevron} />
      </button>
      {open && (
        <div ref={ref} aria-busy={isBehind && !error}>
          <FaultNotice error={error} />
          {answer && <Passages passages={answer} />}
          {answer?.length === 0 && <p className="hint">{t.noRelated}</p>}
        </div>
      )}
    </section>
  );
}
