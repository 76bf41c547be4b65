import { Circle, CircleCheck } from 'lucide-react';
import type { ImportClash } from '@/bindings';
import { Chip } from '@/shared/components';
import { fileName, type ImportChoices, toggled } from './choices';
import styles from './Import.module.css';
import { Rows } from './Rows';
import { t } from './words';

/** So much of what two long texts begin with is shown before the place where they part. */
const LEAD_CHARS = 40;

interface Props {
  clashes: ImportClash[];
  /** Only the file has changed these, so they are taken unless the author says no. */
  areUpdates?: boolean;
  choices: ImportChoices;
}

export function Clashes({ clashes, areUpdates = false, choices: { request, set } }: Props) {
  const list = areUpdates ? 'overruled' : 'exceptions';
  const all = (prefer_theirs: boolean, label: string) => (
    <Chip
      selected={request.prefer_theirs === prefer_theirs && request.exceptions.length === 0}
      onClick={() => set({ prefer_theirs, exceptions: [] })}
    >
      {label}
    </Chip>
  );
  return (
    <>
      <div className={styles.bar}>
        <p>{areUpdates ? t.updatesText : t.pickSide}</p>
        {!areUpdates && all(false, t.allOurs)}
        {!areUpdates && all(true, t.allTheirs)}
      </div>
      <Rows label={areUpdates ? t.updates : t.clashes} items={clashes} height={130}>
        {({ id, source, subject, ours, theirs, taken }) => {
          const side = (chosen: boolean, label: string, text: string, other: string) => (
            <button
              type="button"
              aria-pressed={chosen}
              onClick={() => chosen || set({ [list]: toggled(request[list], id) })}
            >
              <small className="row">
                {chosen ? <CircleCheck size={13} /> : <Circle size={13} />} {label}
              </small>
              {text ? <Difference text={text} other={other} /> : t.nothing}
            </button>
          );
          return (
            <div className={styles.clash}>
              <p>
                <strong>{subject}</strong> <small>{fileName(source)}</small>
              </p>
              {side(!taken, t.ours, ours, theirs)}
              {side(taken, t.theirs, theirs, ours)}
            </div>
          );
        }}
      </Rows>
    </>
  );
}

/** Marks what lies between the beginning and the end that `text` shares with `other`. */
function Difference({ text, other }: { text: string; other: string }) {
  const [own, others] = [Array.from(text), Array.from(other)];
  const most = Math.min(own.length, others.length);
  let [start, end] = [0, 0];
  while (start < most && own[start] === others[start]) start += 1;
  while (start + end < most && own.at(-1 - end) === others.at(-1 - end)) end += 1;
  const part = (from: number, to?: number) => own.slice(from, to).join('');
  return (
    <span>
      {start > LEAD_CHARS && '…'}
      {part(Math.max(0, start - LEAD_CHARS), start)}
      <mark>{part(start, own.length - end)}</mark>
      {part(own.length - end)}
    </span>
  );
}
