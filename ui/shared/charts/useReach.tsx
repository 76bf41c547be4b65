import { useState } from 'react';
import { Chip, ChipGroup } from '../components';
import { useWords } from '../words';
import { words } from './words';

const REACHES = [30, 120, 500];
const USUAL_REACH = 120;

/**
 * How far back a chart of these chapters looks, and the chips that choose it. `choices` is the chart's key: each choice
 * starts it afresh, so choosing the same one again undoes a zoom.
 */
export function useReach(first: number, last: number) {
  const t = useWords(words);
  const [{ reach, choices }, setReach] = useState({ reach: USUAL_REACH, choices: 0 });
  const reaches = REACHES.filter((each) => each * 1.5 < last - first);
  const shown = reaches.includes(reach) ? reach : Infinity;
  const chips = reaches.length > 0 && (
    <ChipGroup label={t.reach}>
      {[...reaches, Infinity].map((each) => (
        <Chip key={each} selected={each === shown} onClick={() => setReach({ reach: each, choices: choices + 1 })}>
          {each === Infinity ? t.whole : t.latest(each)}
        </Chip>
      ))}
    </ChipGroup>
  );
  return { from: Math.max(first, last - shown + 1), choices, chips };
}
