import { useEffect, useState } from 'react';
import { toastFault } from '@/shared/shell';
import { type CommandName, queryClient } from '@/shared/shell/queries';
import { flushAll } from '@/shared/shell/unsaved';

/**
 * For a dialog whose question must see the last words typed. True once they are on disk and the answers that `name`
 * gave before are forgotten.
 */
export function useSavedFirst(name: CommandName) {
  const [saved, setSaved] = useState(false);
  useEffect(() => {
    void flushAll()
      .then(() => queryClient.resetQueries({ queryKey: [name] }))
      .then(() => setSaved(true), toastFault);
  }, [name]);
  return saved;
}
