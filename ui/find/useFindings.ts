import { useState } from 'react';
import type { FindQuery } from '../bindings';
import { useCommand } from '../shell';

/**
 * One search runs at a time, and then the latest: the book answers in turn, so a search for every keystroke would
 * keep the last one waiting. `current` is false while the findings are those of an earlier query.
 */
export function useFindings(query: FindQuery) {
  const [asked, setAsked] = useState(query);
  const { data, error, isFetching, isPlaceholderData } = useCommand('find', [asked], {
    enabled: asked.text !== '',
    keepPrevious: true,
  });
  const behind = JSON.stringify(asked) !== JSON.stringify(query);
  if (behind && !isFetching) setAsked(query);
  return { findings: query.text && asked.text ? data : undefined, error, current: !behind && !isPlaceholderData };
}
