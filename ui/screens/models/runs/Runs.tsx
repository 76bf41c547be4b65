import { Layers } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { Fault, Models, RunKind, RunView } from '@/bindings';
import { Button, EmptyState, FaultNotice } from '@/shared/components';
import { commands, toast, useAction, useCommand } from '@/shared/shell';
import { askAgain } from '@/shared/shell/queries';
import { showRun } from '@/features/runs/focus';
import { RUN, setUnseenEnd } from '@/features/runs/progress';
import { Progress } from './Progress';
import { Review } from './Review';
import { RunForm } from './RunForm';
import { t } from './words';

interface Props {
  models: Models;
  /** The kind of run that another screen has sent the author here for. */
  asked: RunKind | null;
  onEnded: () => void;
  onSetUp: () => void;
}

/** A run belongs to the shell, so it goes on while another screen is shown. */
export function Runs({ models, asked, onEnded, onSetUp }: Props) {
  const { data: last, error, isPending } = useCommand('lastRun', []);
  // A finished run does not stand in the way of the one that was asked for.
  const run = asked && last?.finished ? null : last;
  const { data: jobs, refetch: askForJobs } = useCommand('runningJobs', []);
  const inSight = useRef(false);
  useEffect(() => {
    // Jobs start and end with no change to the book, so an earlier answer cannot be trusted.
    void askForJobs();
    inSight.current = true;
    setUnseenEnd(null);
    return () => void (inSight.current = false);
  }, [askForJobs]);
  // The book keeps only the kind of a service's fault; its words are in the run's own answer.
  const [stop, setStop] = useState<Fault | null>(null);
  const drive = useAction((begin: () => Promise<RunView>) => begin().finally(() => void askAgain()), {
    onDone: (view) => {
      setStop(view.stop);
      onEnded();
      if (inSight.current || view.stop?.code === 'model_cancelled') return;
      const passedOver = view.chapters.filter(({ passed_over }) => passed_over).length;
      const news = view.stop ? t.stopped(t.say(view.stop.message)) : t.ended(passedOver);
      setUnseenEnd(news);
      toast(news, { label: t.look, run: showRun });
    },
  });
  if (isPending || !jobs) return null;
  const running = drive.busy || jobs.includes(RUN);
  return (
    <>
      <FaultNotice error={error} />
      {running && <Progress />}
      {run && !running && (
        <Review
          run={{ ...run, stop: stop?.code === run.stop?.code ? stop : run.stop }}
          onResume={(cap, retry) => drive.run(() => commands.resumeRun(RUN, cap, retry))}
        />
      )}
      {!run && !running && models.reading === null && (
        <EmptyState icon={Layers} title={t.needsServiceTitle} text={t.needsServiceText}>
          <Button variant="primary" onClick={onSetUp}>
            {t.setUp}
          </Button>
        </EmptyState>
      )}
      {!run && models.reading !== null && (
        <RunForm
          models={models}
          initialKind={asked ?? 'draft'}
          hidden={running}
          onSetUp={onSetUp}
          onStart={(request) => drive.run(() => commands.startRun(RUN, request))}
        />
      )}
    </>
  );
}
