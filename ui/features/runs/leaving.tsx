import { Button, Dialog, FaultNotice } from '@/shared/components';
import { commands, useAction } from '@/shared/shell';
import { store } from '@/shared/store';
import { t } from './words';

type Way = 'quit' | 'shelf';

const [useQuestion, ask, question] = store<{ way: Way; answer: (leaves: boolean) => void } | null>(null);

/** True at once if no model is at work. Otherwise the author is asked, and what has arrived is filed first. */
export async function mayLeaveModels(way: Way) {
  const jobs = await commands.runningJobs().catch(() => []);
  if (jobs.length === 0) return true;
  question()?.answer(false);
  return new Promise<boolean>((answer) => ask({ way, answer }));
}

function answer(leaves: boolean) {
  question()?.answer(leaves);
  ask(null);
}

export function LeavingQuestion() {
  const asked = useQuestion();
  // Typed text that cannot be saved is asked about next, and must not stand in the way here.
  const stop = useAction(commands.stopJobs, {
    inlineFault: true,
    first: () => Promise.resolve(),
    onDone: () => answer(true),
  });
  if (!asked) return null;
  const stay = () => answer(false);
  const actions = (
    <>
      <Button variant="danger" busy={stop.busy} onClick={() => stop.run()}>
        {t[asked.way]}
      </Button>
      <Button variant="primary" autoFocus disabled={stop.busy} onClick={stay}>
        {t.stay}
      </Button>
    </>
  );
  return (
    <Dialog title={t.busyTitle} description={t.busyText} onClose={stay} actions={actions}>
      {stop.error !== null && <FaultNotice error={stop.error} />}
    </Dialog>
  );
}
