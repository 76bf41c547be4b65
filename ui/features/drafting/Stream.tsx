import { LoaderCircle } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { ModelProgress } from '@/bindings';
import { onModelAdvanced } from '@/shared/shell/events';
import { PlainText } from '@/features/history/DiffView';
import { activityOf, timeOf } from '@/features/runs/words';
import styles from './Drafting.module.css';
import { t } from './words';

const NEAR_END = 40;

/** A reply as it arrives. The view follows it, unless the author has scrolled back to read. */
export function Stream({ job, name }: { job: string; name: string }) {
  const [progress, setProgress] = useState<ModelProgress | null>(null);
  const { step, text = '', activity, seconds = 0 } = progress ?? {};
  const page = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useEffect(() => onModelAdvanced(job, setProgress), [job]);
  useLayoutEffect(() => {
    if (following.current) page.current?.scrollTo(0, page.current.scrollHeight);
  }, [text]);
  const isProse = !step || step === 'drafting' || step === 'editing';
  const doing = text ? 'writing' : isProse ? 'waiting' : step;
  return (
    <>
      <p role="status" className={styles.working}>
        <LoaderCircle size={14} className="spinner" />
        {activity === 'thinking' || activity === 'throttled' ? activityOf({ activity }) : t[doing](name)}
        {seconds > 0 && <small aria-hidden>{timeOf(seconds)}</small>}
      </p>
      {text && (
        <div
          ref={page}
          className={styles.page}
          onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
            following.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
          }}
        >
          <PlainText text={text} />
        </div>
      )}
    </>
  );
}
