import { CircleCheck, GitCompareArrows } from 'lucide-react';
import { useState } from 'react';
import type { ContradictedChapter, ContradictionBoard } from '@/bindings';
import { Button, EmptyState, FaultNotice, Meter, Page, SectionTitle } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { showRunForm } from '@/features/runs/focus';
import { Contradiction } from './Contradiction';
import styles from './Verify.module.css';
import { VerifyDialog } from './VerifyDialog';
import { t } from './words';

/** Chapters with findings, listed at a time. */
const BATCH = 30;

/** The whole book's contradictions, as a list to work through. */
export function Contradictions() {
  const { data: board, error, refetch } = useCommand('contradictions', []);
  const [verifying, setVerifying] = useState<number | null>(null);
  const open = board?.chapters.reduce((sum, { slips }) => sum + slips.length, 0) ?? 0;
  return (
    <Page title={t.contradictions} detail={open > 0 && t.count(open)}>
      <FaultNotice error={error} onRetry={() => void refetch()} />
      {board && <Board board={board} onVerify={setVerifying} />}
      {verifying !== null && <VerifyDialog chapter={verifying} onClose={() => setVerifying(null)} />}
    </Page>
  );
}

function Board({ board, onVerify }: { board: ContradictionBoard; onVerify: (chapter: number) => void }) {
  const { verified, total, next, chapters } = board;
  const [listed, setListed] = useState(BATCH);
  const waysOn = next !== null && (
    <>
      <Button onClick={() => showRunForm('verify')}>{t.verifyAll}</Button>
      <Button variant="primary" onClick={() => onVerify(next)}>
        {t.verifyNext(t.chapter(next))}
      </Button>
    </>
  );
  if (total === 0) return <EmptyState icon={GitCompareArrows} title={t.tooShortTitle} text={t.tooShortText} />;
  if (verified + chapters.length === 0)
    return (
      <EmptyState icon={GitCompareArrows} title={t.unbegunTitle} text={t.unbegunText}>
        {waysOn}
      </EmptyState>
    );
  return (
    <div className={styles.scroller}>
      <div className={styles.board}>
        <div className={styles.progress}>
          <div>
            <p className="hint">{t.progress(verified, total)}</p>
            <Meter label={t.progress(verified, total)} value={verified} max={total} tone="good" />
          </div>
          {waysOn}
        </div>
        {chapters.length === 0 && <EmptyState icon={CircleCheck} title={t.clearTitle} text={t.clearText} />}
        {chapters.slice(0, listed).map((each) => (
          <Findings key={each.chapter} {...each} />
        ))}
        {chapters.length > listed && (
          <Button onClick={() => setListed(listed + BATCH)}>{t.moreChapters(chapters.length - listed)}</Button>
        )}
      </div>
    </div>
  );
}

const Findings = ({ chapter, title, slips }: ContradictedChapter) => (
  <section>
    <SectionTitle>
      {t.chapter(chapter)} {title}
    </SectionTitle>
    <ul>
      {slips.map((slip) => (
        <Contradiction key={`${slip.subject} ${slip.span.from}`} chapter={chapter} slip={slip} />
      ))}
    </ul>
  </section>
);
