import { useIsFetching, useIsMutating } from '@tanstack/react-query';
import { LoaderCircle } from 'lucide-react';
import { useEffect, useState } from 'react';
import { queryClient } from '@/shared/shell/queries';
import { useSaveState } from '@/shared/shell/unsaved';
import { useIsWaiting } from '@/shared/shell/waits';
import styles from './Waiting.module.css';
import { t } from './words';

const PATIENCE_MS = 2000;

/** Says so when the book takes long to answer, whatever was asked and why. `always` is for the window's first wait. */
export function Waiting({ always = false }: { always?: boolean }) {
  // A save that is held up has its own notice, which also explains why what is on screen is not refreshed.
  const isExplained = ['late', 'failed'].includes(useSaveState());
  const questions = useIsFetching({ predicate: ({ state }) => !isExplained || state.data === undefined }, queryClient);
  const actions = useIsMutating(undefined, queryClient);
  const isBusy = useIsWaiting() || questions + actions > 0 || always;
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    if (!isBusy) return;
    // An action that has opened one of the system's dialogs is waiting for the author, not for the book.
    const timer = setInterval(() => setLong(document.hasFocus() || queryClient.isMutating() === 0), PATIENCE_MS);
    return () => {
      clearInterval(timer);
      setLong(false);
    };
  }, [isBusy]);
  if (!isLong) return null;
  return (
    <p role="status" className={styles.waiting}>
      <LoaderCircle size={14} className="spinner" />
      {t.waiting}
    </p>
  );
}
