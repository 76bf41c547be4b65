import { useEffect, useEffectEvent } from 'react';

/** Hears these events before any element does, while `enabled`. The listener need not be memoised. */
export function useWindowEvents<Name extends keyof WindowEventMap>(
  names: Name[],
  listener: (event: WindowEventMap[Name]) => void,
  enabled = true,
) {
  const hear = useEffectEvent(listener);
  const joined = enabled ? names.join() : '';
  useEffect(() => {
    if (!joined) return;
    const listening = new AbortController();
    for (const name of joined.split(',') as Name[])
      addEventListener(name, (event) => hear(event), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [joined]);
}
