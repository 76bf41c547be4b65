import { Play, Stamp } from 'lucide-react';
import { useState } from 'react';
import type { RunView, SpendingCap } from '@/bindings';
import { stretches } from '@/shared/book/chapters';
import { Button, Notice } from '@/shared/components';
import { commands, toast, toastFault, useAction } from '@/shared/shell';
import { showSection } from '@/features/memory/focus';
import { SpentFigures } from '../parts/Figures';
import page from '../parts/Models.module.css';
import { CapFields } from './CapFields';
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

export function Review({ run, onResume }: { run: RunView; onResume: (cap: SpendingCap) => void }) {
  const [cap, setCap] = useState(run.cap);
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
  return (
    <>
      <header className={styles.head}>
        <h2>{finished ? t[`${run.kind}Done`](done) : t.progress(done, chapters.length)}</h2>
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
        <>
          <Notice tone="warn" title={stop ? t.say(stop.message) : t.interrupted}>
            {stop ? stop.advice && t.say(stop.advice) : t.interruptedText}
          </Notice>
          <div className={styles.fields}>
            <CapFields cap={cap} costs={run.spent.costs} onChange={setCap} />
            <Button variant="primary" icon={Play} className={styles.resume} onClick={() => onResume(cap)}>
              {t.resume}
            </Button>
          </div>
          <p className={page.hint}>{t.capCounts}</p>
        </>
      )}
      <SpentFigures spent={run.spent} />
      {chapters.length > 0 && <RunTable kind={run.kind} chapters={chapters} />}
    </>
  );
}
