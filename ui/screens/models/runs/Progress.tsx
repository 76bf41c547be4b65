import { Square } from 'lucide-react';
import { Button, Meter } from '@/shared/components';
import { commands, useAction } from '@/shared/shell';
import { RUN, useRunProgress, useRunText } from '@/features/runs/progress';
import { activityOf, t as runs, timeOf, titleOf } from '@/features/runs/words';
import page from '../parts/Models.module.css';
import styles from './Runs.module.css';
import { t } from './words';

export function Progress() {
  const progress = useRunProgress();
  const text = useRunText();
  const cancel = useAction(() => commands.cancelJob(RUN));
  const title = progress ? titleOf(progress) : runs.working;
  const notes = progress && [
    runs.used(timeOf(progress.seconds)),
    progress.seconds_left !== null && runs.left(timeOf(progress.seconds_left)),
    progress.passed_over > 0 && t.passedOverCount(progress.passed_over),
  ];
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
      {progress && (
        <p className={styles.doing}>
          <span>{progress.is_asking_again ? t.again(activityOf(progress)) : activityOf(progress)}</span>
          <span className={page.hint}>{notes?.filter(Boolean).join(' · ')}</span>
        </p>
      )}
      <p className={page.hint}>{t.carryOn}</p>
      {text && (
        <div className={styles.stream}>
          <p>{text}</p>
        </div>
      )}
    </>
  );
}
