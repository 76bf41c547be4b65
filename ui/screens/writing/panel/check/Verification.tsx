import { Sparkles } from 'lucide-react';
import { Button } from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { useCommand } from '@/shared/shell';
import { useManuscript } from '@/editor/manuscript';
import { MendOffer } from '@/features/drafting/offers';
import { Contradiction } from '@/features/verify/Contradiction';
import { Faint, RowSection } from '../parts/parts';
import { findingOf, idOf, useSlipMarks } from './slipRows';
import styles from './Slips.module.css';
import { t } from './words';

const STAGES = {
  unlisted: { state: 'unlisted', action: 'verify' },
  listed: { state: 'listed', action: 'verifyOn' },
  done: { state: 'verified', action: 'verifyAgain' },
} as const;

/** The chapter's contradictions of earlier ones, and how far verifying has come. `Slips` reports a fault. */
export function Verification({ chapter, onVerify }: { chapter: number; onVerify: () => void }) {
  const { reveal } = useManuscript();
  const { data } = useCommand('slips', [chapter]);
  const found = data?.open.filter(({ rule }) => rule === 'contradiction') ?? [];
  const stage = data?.verified ? STAGES[data.verified] : null;
  useSlipMarks(found, 'accent');
  useOffer({ id: 'verify', words: t.pairs.askVerifying, icon: Sparkles, when: stage !== null, run: onVerify });
  return (
    <>
      <RowSection title={t.contradictions} aside={found.length}>
        {found.map((slip) => (
          <Contradiction key={idOf(slip)} id={idOf(slip)} {...{ chapter, slip }} onReveal={() => reveal(slip.span)}>
            <MendOffer span={slip.span} finding={findingOf(slip)} />
          </Contradiction>
        ))}
      </RowSection>
      {stage && (
        <div className={styles.stage}>
          <Faint>{t[stage.state]}</Faint>
          <Button variant="ghost" size="small" icon={Sparkles} onClick={onVerify}>
            {t[stage.action]}
          </Button>
        </div>
      )}
    </>
  );
}
