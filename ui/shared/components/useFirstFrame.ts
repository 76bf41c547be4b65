import { useEffect, useState } from 'react';

/** Long enough for the frame to reach the screen. */
const REST_MS = 30;

/** True until the component has been painted once. What lies below the fold need not hold up that frame. */
export function useFirstFrame() {
  const [first, setFirst] = useState(true);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const frame = requestAnimationFrame(() => (timer = setTimeout(() => setFirst(false), REST_MS)));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, []);
  return first;
}
