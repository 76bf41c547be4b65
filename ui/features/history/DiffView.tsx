import { ChevronsUpDown } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Diff, DiffPart } from '@/bindings';
import styles from './Diff.module.css';
import { type Stretch, stretches } from './paragraphs';
import { t } from './words';

const TAGS = { same: 'span', removed: 'del', added: 'ins' } as const;

/** One text with another's changes marked in it. Long unchanged stretches are folded. */
export function DiffView({ diff: { parts } }: { diff: { parts: DiffPart[] } }) {
  const runs = useMemo(() => stretches(parts), [parts]);
  return (
    <div className={styles.text}>
      {runs.map((run, index) => (
        <StretchView key={index} {...run} />
      ))}
    </div>
  );
}

export function PlainText({ text }: { text: string }) {
  return <DiffView diff={{ parts: [{ kind: 'same', text }] }} />;
}

/** How much was removed and added, which is also the key to the marks. */
export function DiffCounts({ diff: { parts, added, removed } }: { diff: Diff }) {
  return (
    <p className={styles.counts}>
      {parts.every(({ kind }) => kind === 'same') && t.same}
      {removed > 0 && <del>{t.removed(removed)}</del>}
      {added > 0 && <ins>{t.added(added)}</ins>}
    </p>
  );
}

function StretchView({ paragraphs, foldable }: Stretch) {
  const [unfolded, setUnfolded] = useState(false);
  if (foldable && !unfolded)
    return (
      <button type="button" className={styles.fold} onClick={() => setUnfolded(true)}>
        <ChevronsUpDown size={13} />
        {t.unchanged(paragraphs.length)}
      </button>
    );
  return paragraphs.map((paragraph, index) => (
    <p key={index} lang="zh-CN">
      {paragraph.map(({ kind, text }, index) => {
        const Tag = TAGS[kind];
        return <Tag key={index}>{text}</Tag>;
      })}
    </p>
  ));
}
