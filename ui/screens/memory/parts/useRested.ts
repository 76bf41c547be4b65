import { useEffect, useState } from 'react';

const REST_MS = 120;

/** The chapter at which the slider last came to rest, for a question that is too dear to ask at every step. */
export function useRested(at: number) {
  const [rested, setRested] = useState(at);
  useEffect(() => {
    const timer = setTimeout(() => setRested(at), REST_MS);
    return () => clearTimeout(timer);
  }, [at]);
  return rested;
}
