import { useState } from 'react';
import { Choices } from '../components';
import { t } from './words';

const REACHES = [30, 120, 500];
const USUAL_REACH = 120;

/**
 * How far back a chart of these chapters looks, and the chips that choose it. `choices` is the chart's key: each choice
 * starts it afresh, so choosing the same one again undoes a zoom.
 */
export function useReach(first: number, last: number) {
  const [{ reach, choices }, setReach] = useState({ reach: USUAL_REACH, choices: 0 });
  const reaches = REACHES.filter((each) => each * 1.5 < last - first);
  const shown = reaches.includes(reach) ? reach : Infinity;
  const options = [...reaches, Infinity].map((value) => ({
    value,
    label: value === Infinity ? t.whole : t.latest(value),
  }));
  const chips = reaches.length > 0 && (
    <Choices
      label={t.reach}
      options={options}
      value={shown}
      onChange={(reach) => setReach({ reach, choices: choices + 1 })}
    />
  );
  return { from: Math.max(first, last - shown + 1), choices, chips };
}
