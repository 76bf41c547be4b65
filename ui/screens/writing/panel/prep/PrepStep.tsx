import { ArrowRight, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Prep } from '@/bindings';
import { Button, FaultNotice, IconButton, useFirstFrame } from '@/shared/components';
import { copyText, useCommand } from '@/shared/shell';
import { CastOffer } from '@/features/cast/CastOffer';
import { DraftOffer } from '@/features/drafting/offers';
import { DebtsDue } from '../parts/debts';
import { Step } from '../parts/parts';
import type { StepId } from '../parts/steps';
import { Budget } from './Budget';
import { Cast, Things } from './Cast';
import { DropOffs, ForecastSection } from './Forecast';
import { Facts, Unread } from './known';
import { Missing } from './Missing';
import { PlanSection } from './Plan';
import { Recall } from './Recall';
import { Reference } from './Reference';
import { Corrections, Pinned, Previous, Threads } from './sections';
import { t } from './words';

const FIRST_THREADS = 5;

interface Props {
  chapter: number;
  go: (step: StepId) => void;
  /** Takes the place of the way on to the check. */
  action: ReactNode;
}

export function PrepStep({ chapter, go, action }: Props) {
  const { data: prep, error, refetch } = useCommand('prep', [chapter]);
  const copy = () => copyText(prep?.markdown ?? '', t.copied);
  const actions = (
    <>
      <IconButton variant="secondary" size="large" icon={Copy} label={t.copy} disabled={!prep} onClick={copy} />
      {action ?? (
        <Button variant="primary" size="large" onClick={() => go('check')}>
          {t.toCheck}
          <ArrowRight size={16} />
        </Button>
      )}
    </>
  );
  return (
    <Step actions={actions}>
      <FaultNotice error={error} onRetry={() => void refetch()} />
      {prep && <Brief chapter={chapter} prep={prep} />}
    </Step>
  );
}

/** A long brief takes longer to lay out than to ask for, so what lies below the fold follows a frame later. */
function Brief({ chapter, prep }: { chapter: number; prep: Prep }) {
  const isTopOnly = useFirstFrame() && prep.threads.length > FIRST_THREADS;
  return (
    <>
      <Missing inputs={prep.missing} />
      {prep.missing.some(({ kind }) => kind === 'characters') && <CastOffer explained />}
      {prep.previous && <Previous previous={prep.previous} />}
      <PlanSection prep={prep} />
      {prep.plan && !prep.plan.from_outline && <DraftOffer />}
      <Recall chapter={chapter} />
      <Unread stretches={prep.memory.unread} />
      <DebtsDue debts={prep.debts_due} />
      <Facts facts={prep.memory.facts} />
      <Threads prep={prep} most={isTopOnly ? FIRST_THREADS : Infinity} />
      {!isTopOnly && (
        <>
          <Cast prep={prep} />
          <Things prep={prep} />
          <Pinned pins={prep.pinned} chapter={chapter} />
          <Corrections corrections={prep.corrections} />
          <ForecastSection chapter={chapter} forecast={prep.retention} />
          <DropOffs points={prep.drop_offs} />
          <Reference prep={prep} />
          <Budget prep={prep} />
        </>
      )}
    </>
  );
}
