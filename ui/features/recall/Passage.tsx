import type { Recalled } from '@/bindings';
import { openQuote } from '@/shared/book/navigation';
import { t } from '@/shared/words';
import { Excerpt } from './Excerpt';
import styles from './Passage.module.css';

interface Props {
  passage: Recalled;
  /** Stands before the chapter, as in 初次登场 · 第3章. */
  label?: string;
}

/** A passage of the book under its chapter. A click opens the chapter there. */
export function Passage({ passage: { chapter, title, text, marks }, label }: Props) {
  const place = `${t.chapter(chapter)} ${title}`;
  return (
    <Excerpt caption={label ? `${label} · ${place}` : place} onClick={() => openQuote(chapter, text)}>
      {marks.flatMap(({ from, to }, index) => [
        text.slice(marks[index - 1]?.to ?? 0, from),
        <mark key={from}>{text.slice(from, to)}</mark>,
      ])}
      {text.slice(marks.at(-1)?.to ?? 0)}
    </Excerpt>
  );
}

/** `brief` shows only the first lines of each. */
export const Passages = ({ passages, brief }: { passages: Recalled[]; brief?: boolean }) => (
  <ul className={styles.passages} data-brief={brief}>
    {passages.map((passage) => (
      <li key={`${passage.chapter} ${passage.text}`}>
        <Passage passage={passage} />
      </li>
    ))}
  </ul>
);
