import { useRef } from 'react';

let isRepeatedClick = false;

function noteClick({ detail }: MouseEvent) {
  isRepeatedClick = detail > 1;
  // A form is submitted just after its button's click, so the click counts until the next task.
  setTimeout(() => (isRepeatedClick = false));
}
addEventListener('click', noteClick, { capture: true });

/**
 * Keeps one gesture from running an action twice. The second click of a double click does nothing, even if the action
 * has already ended; nor does asking again for what is still under way, as a held Enter does.
 */
export function useOnce<Input>(run: (input: Input) => Promise<unknown>) {
  const underWay = useRef(new Set<string>());
  return (input: Input) => {
    const request = JSON.stringify([input]);
    if (isRepeatedClick || underWay.current.has(request)) return;
    underWay.current.add(request);
    const end = () => underWay.current.delete(request);
    run(input).then(end, end);
  };
}
