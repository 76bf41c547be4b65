import { Square } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ModelProgress } from '@/bindings';
import { Button, Meter } from '@/shared/components';
import { commands, useAction } from '@/shared/shell';
import { onModelAdvanced } from '@/shared/shell/events';
import page from '../parts/Models.module.css';
import styles from './Runs.module.css';
import { t } from './words';

const titleOf = ({ step, chapter }: ModelProgress) =>
  step === 'editing' || step === 'asking' ? t.working : t[step](chapter);

export function Progress({ job }: { job: string }) {
  const [progress, setProgress] = useState<ModelProgress | null>(null);
  useEffect(
    () =>
      onModelAdvanced(job, (next) =>
        // A draft stays in view while it is being read.
        setProgress((now) => (next.text === '' && next.chapter === now?.chapter ? { ...next, text: now.text } : next)),
      ),
    [job],
  );
  const cancel = useAction(() => commands.cancelJob(job));
  const title = progress ? titleOf(progress) : t.working;
  return (
    <>
      <header className={styles.head}>
        <h2 role="status">{title}</h2>
        {progress && <span className={page.hint}>{t.progress(progress.done, progress.total)}</span>}
        <Button icon={Square} onClick={() => cancel.run()}>
          {t.stop}
        </Button>
      </header>
      <Meter label={title} value={progress?.done ?? 0} max={progress?.total ?? 1} />
      <p className={page.hint}>{t.carryOn}</p>
      {progress?.text && (
        <div className={styles.stream}>
          <p>{progress.text}</p>
        </div>
      )}
    </>
  );
}
