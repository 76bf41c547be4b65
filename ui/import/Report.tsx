import { FileText } from 'lucide-react';
import type { ImportedChapter, ImportReport, SourceKind } from '../bindings';
import { Badge, FaultNotice, Notice, SectionTitle, Select } from '../components';
import { useWords } from '../words';
import { common } from '../words/common';
import { keyId } from '../writing/chapters';
import styles from './Import.module.css';
import { words } from './words';

const KINDS: SourceKind[] = [
  'manuscript',
  'outline',
  'characters',
  'threads',
  'corrections',
  'storylines',
  'state',
  'world',
  'timeline',
  'style',
  'notes',
];

/** How many chapters are shown from each end of a long run. */
const ENDS = 3;

export function Report({ report, onKind }: { report: ImportReport; onKind?: (kind: SourceKind) => void }) {
  const t = useWords(words);
  const { files, chapters, skipped, warnings } = report;
  return (
    <div className={styles.report}>
      <ul className={styles.files}>
        {files.map(({ source, kind, summary }, index) => {
          const name = source.split(/[\\/]/).at(-1) ?? source;
          return (
            <li key={index}>
              <FileText size={20} />
              <div>
                <strong title={source}>{name}</strong>
                <small>{t.say(summary)}</small>
              </div>
              {onKind ? (
                <Select
                  small
                  label={t.kindOf(name)}
                  value={kind}
                  options={KINDS.map((value) => ({ value, label: t[value] }))}
                  onChange={onKind}
                />
              ) : (
                <Badge>{t[kind]}</Badge>
              )}
            </li>
          );
        })}
      </ul>
      {skipped.map((fault, index) => (
        <FaultNotice key={index} error={fault} />
      ))}
      {warnings.length > 0 && (
        <Notice tone="warn" title={t.attention}>
          <ul className={styles.warnings}>
            {warnings.map((warning, index) => (
              <li key={index}>{t.say(warning)}</li>
            ))}
          </ul>
        </Notice>
      )}
      {chapters.length > 0 && <Chapters chapters={chapters} />}
    </div>
  );
}

function Chapters({ chapters }: { chapters: ImportedChapter[] }) {
  const t = useWords(words);
  const shared = useWords(common);
  const hidden = chapters.length - 2 * ENDS;
  const line = ({ key, title, length }: ImportedChapter) => (
    <li key={keyId(key)}>
      <small>{key.extra === 0 && shared.chapter(key.number)}</small>
      <span>{title}</span>
      <small>{shared.length(length)}</small>
    </li>
  );
  const gap = (
    <li key="gap" className={styles.gap}>
      {t.between(hidden)}
    </li>
  );
  return (
    <section>
      <SectionTitle aside={shared.chapters(chapters.length)}>{t.chapters}</SectionTitle>
      <ol className={styles.chapters}>
        {hidden > 1
          ? [...chapters.slice(0, ENDS).map(line), gap, ...chapters.slice(-ENDS).map(line)]
          : chapters.map(line)}
      </ol>
    </section>
  );
}
