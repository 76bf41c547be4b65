import { Layers } from 'lucide-react';
import { showRun } from './focus';
import { useRunProgress, useUnseenEnd } from './progress';
import styles from './RunStatus.module.css';
import { activityOf, t, timeOf, titleOf } from './words';

export function RunStatus() {
  const progress = useRunProgress();
  const end = useUnseenEnd();
  if (!progress && end === null) return null;
  const isPausing = progress?.activity === 'thinking' || progress?.activity === 'throttled';
  return (
    <button type="button" className={styles.status} onClick={showRun}>
      <Layers size={13} />
      {progress ? (
        <>
          <span>{titleOf(progress)}</span>
          <b>{t.count(progress.done, progress.total)}</b>
          <span className="ellipsis">
            {progress.seconds_left === null ? t.used(timeOf(progress.seconds)) : t.left(timeOf(progress.seconds_left))}
            {isPausing && ` · ${activityOf(progress)}`}
          </span>
        </>
      ) : (
        <span className="ellipsis">{end}</span>
      )}
    </button>
  );
}
