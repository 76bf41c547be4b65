import { Play, RotateCw, Stamp } from 'lucide-react';
import { useState } from 'react';
import type { RunView, SpendingCap } from '@/bindings';
import { stretches } from '@/shared/book/chapters';
import { Button, Notice } from '@/shared/components';
import { commands, toast, toastFault, useAction, useCommand } from '@/shared/shell';
import { showSection } from '@/features/memory/focus';
import { SpentFigures } from '../parts/Figures';
import page from '../parts/Models.module.css';
import { CapFields } from './CapFields';
import { PassedOver } from './PassedOver';
import styles from './Runs.module.css';
import { RunTable } from './RunTable';
import { t } from './words';

async function finalizeAll(chapters: number[]) {
  let count = 0;
  for (const range of stretches(chapters)) {
    const { chapters: done, refusal } = await commands.finalize(range, false);
    count += done.length;
    if (refusal) return { count, refusal };
  }
  return { count, refusal: null };
}

interface Props {
  run: RunView;
  /** With `retry`, the chapters that were passed over are sent again. */
  onResume: (cap: SpendingCap, retry: boolean) => void;
}

export function Review({ run, onResume }: Props) {
  const [typedCap, setCap] = useState<SpendingCap | null>(null);
  const isCapped = run.stop?.code === 'run_cap';
  const raised = useCommand('capToFinish', [], { enabled: isCapped }).data;
  const cap = typedCap ?? (isCapped ? raised : null) ?? run.cap;
  const dismiss = useAction(() => commands.dismissRun());
  const finalize = useAction(finalizeAll, {
    onDone: ({ count, refusal }) => {
      if (count > 0) toast(t.finalizedCount(count));
      if (refusal) toastFault(refusal);
    },
  });
  const { chapters, finished, stop } = run;
  const passing = chapters.filter(({ state, pass }) => state === 'read' && pass).map(({ chapter }) => chapter);
  const done = chapters.filter(({ state }) => state === 'read' || state === 'finalized').length;
  const unread = chapters.filter(({ state }) => state === 'drafted').length;
  const isFruitless = chapters.length > 0 && done + unread === 0;
  const passedOver = chapters.filter(({ passed_over }) => passed_over).length;
  return (
    <>
      <header className={styles.head}>
        <h2>{finished && !isFruitless ? t[`${run.kind}Done`](done + unread) : t.progress(done, chapters.length)}</h2>
        <Button variant="ghost" busy={dismiss.busy} onClick={() => dismiss.run()}>
          {t.dismiss}
        </Button>
        {run.kind === 'remember' && (
          <Button variant={finished ? 'primary' : 'secondary'} onClick={() => showSection('overview')}>
            {t.toMemory}
          </Button>
        )}
        {run.kind === 'verify' && chapters.some(({ issues }) => issues > 0) && (
          <Button variant={finished ? 'primary' : 'secondary'} onClick={() => showSection('contradictions')}>
            {t.toContradictions}
          </Button>
        )}
        {passing.length > 0 && (
          <Button
            variant={finished ? 'primary' : 'secondary'}
            icon={Stamp}
            busy={finalize.busy}
            onClick={() => finalize.run(passing)}
          >
            {t.finalize(passing.length)}
          </Button>
        )}
      </header>
      {!finished && (
        <Notice tone={stop?.code === 'run_freed' ? 'good' : 'warn'} title={stop ? t.say(stop.message) : t.interrupted}>
          {stop ? stop.advice && t.say(stop.advice) : t.interruptedText}
        </Notice>
      )}
      <PassedOver chapters={chapters} />
      {(!finished || passedOver > 0) && (
        <>
          <div className={styles.fields}>
            <CapFields cap={cap} costs={[...run.spent.costs, ...run.spent.estimated_costs]} onChange={setCap} />
            <div className={styles.resume}>
              {!finished && (
                <Button variant="primary" icon={Play} onClick={() => onResume(cap, false)}>
                  {t.resume}
                </Button>
              )}
              {passedOver > 0 && (
                <Button icon={RotateCw} onClick={() => onResume(cap, true)}>
                  {t.retryPassedOver}
                </Button>
              )}
            </div>
          </div>
          <p className={page.hint}>{isCapped && raised && !typedCap ? t.capRaised : t.capCounts}</p>
        </>
      )}
      <SpentFigures spent={run.spent} />
      {chapters.length > 0 && <RunTable kind={run.kind} chapters={chapters} />}
    </>
  );
}
