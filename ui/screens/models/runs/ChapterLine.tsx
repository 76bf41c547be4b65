import { Stamp } from 'lucide-react';
import type { RunChapter } from '@/bindings';
import { useNavigation } from '@/shared/book/navigation';
import { Badge } from '@/shared/components';
import { grouped, useWords } from '@/shared/words';
import { common } from '@/shared/words/common';
import { useTerms } from '@/features/review/terms';
import { VERDICT_TONES } from '@/features/review/tones';
import { words as checkWords } from '@/features/review/words';
import { NONE } from '../parts/Figures';
import styles from './Runs.module.css';
import { words } from './words';

export function ChapterLine({ row }: { row: RunChapter }) {
  const t = useWords(words);
  const shared = useWords(common);
  const check = useWords(checkWords);
  const terms = useTerms();
  const { openChapter } = useNavigation();
  const { chapter, state, verdict } = row;
  const excepted = verdict === 'CONDITIONAL' && row.pass;
  return (
    <tr className={styles.line} onClick={() => openChapter(chapter)}>
      <td>
        <button type="button">
          {shared.chapter(chapter)} {row.title}
        </button>
      </td>
      <td>
        <div className={styles.verdict}>
          {verdict && (
            <Badge tone={excepted ? 'good' : VERDICT_TONES[verdict]}>
              {excepted ? check.passedByContract : terms.label('verdict', verdict)}
            </Badge>
          )}
          {state === 'finalized' ? (
            <Badge icon={Stamp}>{t.finalized}</Badge>
          ) : (
            !verdict && t[state === 'read' ? 'wasRead' : state]
          )}
          {row.issues > 0 && <Badge tone="warn">{t.issues(row.issues)}</Badge>}
          {row.violations.map((violation, place) => (
            <p key={place}>{t.say(violation)}</p>
          ))}
        </div>
      </td>
      <td data-numeric>{row.length > 0 ? grouped(row.length) : NONE}</td>
      <td data-numeric>
        <b>{row.score ?? NONE}</b>
      </td>
    </tr>
  );
}
