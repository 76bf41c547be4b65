import type { Recalled } from '@/bindings';
import { openQuote } from '@/shared/book/navigation';
import { t } from '@/shared/words';
import styles from './Passage.module.css';

interface Props {
  passage: Recalled;
  /** Stands before the chapter, as in 初次登场 · 第3章. */
  label?: string;
}

/** A passage of the book under its chapter. A click opens the chapter there. */
export function Passage({ passage: { chapter, title, text, marks }, label }: Props) {
  return (
    <button type="button" className={styles.passage} onClick={() => openQuote(chapter, text)}>
      <small className="ellipsis">
        {label && `${label} · `}
        {t.chapter(chapter)} {title}
      </small>
      <span lang="zh-CN">
        {marks.flatMap(({ from, to }, index) => [
          text.slice(marks[index - 1]?.to ?? 0, from),
          <mark key={from}>{text.slice(from, to)}</mark>,
        ])}
        {text.slice(marks.at(-1)?.to ?? 0)}
      </span>
    </button>
  );
}

export const Passages = ({ passages, label }: { passages: Recalled[]; label?: string }) => (
  <ul aria-label={label} className={styles.passages}>
    {passages.map((passage) => (
      <li key={`${passage.chapter} ${passage.text}`}>
        <Passage passage={passage} />
      </li>
    ))}
  </ul>
);
