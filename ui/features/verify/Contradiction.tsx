import type { ReactNode } from 'react';
import type { SlipView } from '@/bindings';
import { openChapter, openQuote } from '@/shared/book/navigation';
import { Actions, Badge } from '@/shared/components';
import { Excerpt } from '@/features/recall/Excerpt';
import { NotASlip } from '@/features/review/NotASlip';
import styles from './Verify.module.css';
import { t } from './words';

interface Props {
  id?: string;
  chapter: number;
  slip: SlipView;
  /** Given while the chapter is on the desk: shows its own passage. */
  onReveal?: () => void;
  /** More to do about it. */
  children?: ReactNode;
}

/** The two quotations, the earlier first: side by side where there is room. */
export function Contradiction({ id, chapter, slip, onReveal, children }: Props) {
  const { subject, message, quote, span, against } = slip;
  const earlier = against?.chapter ?? null;
  return (
    <li id={id} className={styles.contradiction}>
      <p>
        {subject && <Badge tone="accent">{subject}</Badge>} {t.say(message)}
      </p>
      <div className={styles.pair}>
        {against && earlier !== null && (
          <Excerpt caption={t.chapter(earlier)} onClick={() => openQuote(earlier, against.quote)}>
            {against.quote}
          </Excerpt>
        )}
        <Excerpt
          caption={onReveal ? t.thisChapter : t.chapter(chapter)}
          onClick={onReveal ?? (() => openChapter(chapter, { ...span }))}
        >
          {quote}
        </Excerpt>
      </div>
      <Actions>
        <NotASlip chapter={chapter} slip={slip} />
        {children}
      </Actions>
    </li>
  );
}
