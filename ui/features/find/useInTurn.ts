import { useState } from 'react';
import { type commands, useCommand } from '@/shared/shell';

/**
 * One search runs at a time, and then the latest: searches for every keystroke would share the processor, and
 * keep the last one waiting. `current` is false while the answer is that of an earlier query.
 */
export function useInTurn<Name extends 'find' | 'recall' | 'previewRename'>(
  name: Name,
  wanted: Parameters<(typeof commands)[Name]>,
  isAsked: (parameters: Parameters<(typeof commands)[Name]>) => boolean,
) {
  const [asked, setAsked] = useState(wanted);
  const { data, error, isFetching, isPlaceholderData } = useCommand(name, asked, {
    enabled: isAsked(asked),
    keepPrevious: true,
  });
  const behind = JSON.stringify(asked) !== JSON.stringify(wanted);
  if (behind && !isFetching) setAsked(wanted);
  const answer = isAsked(wanted) && isAsked(asked) ? data : undefined;
  return { answer, error, current: !behind && !isPlaceholderData };
}
