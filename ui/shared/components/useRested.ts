import { useEffect, useState } from 'react';

/** The value as it last came to rest, for a question that is too dear to ask at every step or key. */
export function useRested<Value>(value: Value, restMs = 120, initial = value) {
  const [rested, setRested] = useState(initial);
  useEffect(() => {
    const timer = setTimeout(() => setRested(value), restMs);
    return () => clearTimeout(timer);
  }, [value, restMs]);
  return rested;
}
