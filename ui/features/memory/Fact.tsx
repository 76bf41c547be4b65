import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { KnownFact } from '@/bindings';
import { openQuote } from '@/shared/book/navigation';
import { IconButton } from '@/shared/components';
import { commands, useUndoable } from '@/shared/shell';
import styles from './Fact.module.css';
import { ChapterLink } from './parts';
import { t } from './words';

interface Props {
  fact: KnownFact;
  /** Leaves out what a heading over it says already. */
  omit?: readonly ('subject' | 'aspect' | 'chapter' | 'knowers')[];
  /** Shows it as it stood at the end of this chapter. */
  at?: number;
  /** Buttons, shown while it is pointed at. */
  children?: ReactNode;
}

/** A lasting fact, which opens the sentence that it came from. */
export function FactLine({ fact, omit = [], at = Infinity, children }: Props) {
  const { about, aspect, text, chapter, quote, due, knowers } = fact;
  const later = fact.superseded && fact.superseded.chapter <= at ? fact.superseded : null;
  const isNamed = omit.includes('subject') || !about.name || text.includes(about.name);
  const remarks = [
    !omit.includes('aspect') && t[aspect],
    !omit.includes('knowers') && knowers.length > 0 && t.knownBy(knowers.map(({ name }) => name)),
    due && t.dueBy(due),
    !omit.includes('chapter') && t.chapter(chapter),
    fact.pending && t.pending,
  ];
  return (
    <div className={styles.fact} data-superseded={later !== null}>
      <button type="button" className={styles.said} title={quote} onClick={() => openQuote(chapter, quote)}>
        <span lang="zh-CN">
          {!isNamed && <b>{about.name}</b>}
          {aspect === '同一' ? t.sameAs(text) : text}
        </span>{' '}
        <small>{remarks.filter(Boolean).join(' · ')}</small>
      </button>
      {children && <div className={styles.tools}>{children}</div>}
      {later && (
        <p className="hint">
          <ChapterLink chapter={later.chapter} /> {t.superseded(later.text, later.because)}
        </p>
      )}
    </div>
  );
}

export function StrikeButton({ fact: { chapter, id, text } }: { fact: KnownFact }) {
  const strike = useUndoable(() => commands.decide(chapter, { decision: 'strike', id }), { undoable: () => t.struck });
  return (
    <IconButton size="small" icon={X} label={t.strikeHint} aria-label={t.strike(text)} onClick={() => strike.run()} />
  );
}

export const keyOfFact = ({ chapter, id }: KnownFact) => `${chapter} ${JSON.stringify(id)}`;
