import { LoaderCircle } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { onModelAdvanced } from '@/shared/shell/events';
import { PlainText } from '@/features/history/DiffView';
import styles from './Drafting.module.css';
import { t } from './words';

const NEAR_END = 40;

/** A reply as it arrives. The view follows it, unless the author has scrolled back to read. */
export function Stream({ job, name }: { job: string; name: string }) {
  const [text, setText] = useState('');
  const page = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useEffect(() => onModelAdvanced(job, (progress) => setText(progress.text)), [job]);
  useLayoutEffect(() => {
    if (following.current) page.current?.scrollTo(0, page.current.scrollHeight);
  }, [text]);
  return (
    <>
      <p role="status" className={styles.working}>
        <LoaderCircle size={14} className="spinner" />
        {text ? t.writing(name) : t.waiting(name)}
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
