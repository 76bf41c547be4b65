import { Circle, CircleCheck } from 'lucide-react';
import type { ImportClash } from '@/bindings';
import { Chip } from '@/shared/components';
import { fileName, type ImportChoices, toggled } from './choices';
import styles from './Import.module.css';
import { Rows } from './Rows';
import { t } from './words';

/** So much of what two long texts begin with is shown before the place where they part. */
const LEAD_CHARS = 40;

export function Clashes({ clashes, choices: { request, set } }: { clashes: ImportClash[]; choices: ImportChoices }) {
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
        <p>{t.pickSide}</p>
        {all(false, t.allOurs)}
        {all(true, t.allTheirs)}
      </div>
      <Rows label={t.clashes} items={clashes} height={130}>
        {({ id, source, subject, ours, theirs, taken }) => {
          const side = (chosen: boolean, label: string, text: string, other: string) => (
            <button
              type="button"
              aria-pressed={chosen}
              onClick={() => chosen || set({ exceptions: toggled(request.exceptions, id) })}
            >
              <small className="row">
                {chosen ? <CircleCheck size={13} /> : <Circle size={13} />} {label}
              </small>
              <Difference text={text} other={other} />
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
