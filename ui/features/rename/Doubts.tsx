import type { KeptName, RenamePreview } from '@/bindings';
import { Checkbox, SectionTitle } from '@/shared/components';
import { tickedWords, type Ticks, withWord } from '@/features/find/ticks';
import styles from './Rename.module.css';
import { t } from './words';

interface Props {
  preview: RenamePreview;
  ticks: Ticks;
  onTicks: (ticks: Ticks) => void;
}

/** The longer words that the name may only be part of. One tick settles every hit in such a word. */
export function Doubts({ preview: { doubts, groups }, ticks, onTicks }: Props) {
  if (doubts.length === 0) return null;
  const ticked = tickedWords(ticks, groups);
  return (
    <section aria-label={t.doubts} className={styles.part}>
      <SectionTitle>{t.doubts}</SectionTitle>
      <p className="hint">{t.doubtsHint}</p>
      <ul>
        {doubts.map(({ word, count, example: { before, text, after } }) => (
          <li key={word}>
            <Checkbox checked={ticked.has(word)} onChange={(on) => onTicks(withWord(ticks, groups, word, on))}>
              <b>{word}</b>
            </Checkbox>
            <small>{t.hits(count)}</small>
            <q className="ellipsis">{`${before.length > 6 ? `…${Array.from(before).slice(-5).join('')}` : before}${text}${after}`}</q>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Kept({ names }: { names: KeptName[] }) {
  if (names.length === 0) return null;
  return (
    <section aria-label={t.kept} className={styles.part}>
      <SectionTitle>{t.kept}</SectionTitle>
      <ul>
        {names.map(({ name, count }) => (
          <li key={name}>
            <b>{name}</b>
            <small>{t.hits(count)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
