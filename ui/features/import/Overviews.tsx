import { ChevronRight, Circle, CircleCheck } from 'lucide-react';
import type { FileChoice, ImportReport } from '@/bindings';
import { Chip, ChipGroup } from '@/shared/components';
import { fileName, type ImportChoices } from './choices';
import styles from './Import.module.css';
import { Rows } from './Rows';
import type { ImportPage } from './Sidebar';
import { t } from './words';

interface Props {
  report: ImportReport;
  choices: ImportChoices;
  onPage: (page: ImportPage) => void;
}

/** Asks which of several is the book. */
export function Options({ report, choices: { request, set } }: Props) {
  // A folder that was called the manuscript would be mixed with the one that is picked.
  const files = request.files.filter(({ kind }) => kind !== 'manuscript');
  return (
    <>
      <div className={styles.bar}>
        <p>{t.whichBookText}</p>
      </div>
      <Rows label={t.whichBook} items={report.options} height={112}>
        {({ source, chapters, length, opening, chosen }) => (
          <div className={styles.option}>
            <button type="button" aria-pressed={chosen} onClick={() => set({ manuscript: source, files })}>
              <small className="row">
                {chosen ? <CircleCheck size={13} /> : <Circle size={13} />}
                <strong title={source}>{belowTop(source)}</strong>
                {t.total(chapters, t.length(length))}
              </small>
              <span>{opening}</span>
            </button>
          </div>
        )}
      </Rows>
    </>
  );
}

export function People({ report, onPage }: Props) {
  return (
    <Rows label={t.characters} items={report.people} height={35}>
      {({ name, detail, source }) => (
        <button type="button" className={styles.link} onClick={() => onPage({ source })}>
          <strong>{name}</strong>
          <span>{detail}</span>
          <small>{fileName(source)}</small>
          <ChevronRight size={14} />
        </button>
      )}
    </Rows>
  );
}

export function Concerns({ report, onPage }: Props) {
  return (
    <Rows label={t.concerns} items={report.concerns} height={38}>
      {({ what, more, place }) => (
        <>
          <button type="button" className={styles.link} disabled={!place} onClick={() => place && onPage(place)}>
            <p>{t.say(what)}</p>
            {place && <ChevronRight size={14} />}
          </button>
          {more.length > 0 && (
            <details className={styles.warning}>
              <summary className="hint">{t.moreOfFile(more.length)}</summary>
              {more.map((warning, index) => (
                <p key={index}>{t.say(warning)}</p>
              ))}
            </details>
          )}
        </>
      )}
    </Rows>
  );
}

const belowTop = (path: string) => path.replace(/^[^\\/]*[\\/]/, '');

/** Each folder inside what was imported, with how many of its files are manuscript, and how many there are. */
export function foldersOf({ files, set_aside }: ImportReport) {
  const chapters = new Set(files.filter(({ kind }) => kind === 'manuscript').map(({ source }) => source));
  const folders = new Map<string, { files: number; chapters: number }>();
  for (const source of new Set([...files, ...set_aside].map(({ source }) => source))) {
    for (const { index } of source.matchAll(/[\\/]/g)) {
      const counts = folders.get(source.slice(0, index)) ?? { files: 0, chapters: 0 };
      folders.set(source.slice(0, index), {
        files: counts.files + 1,
        chapters: counts.chapters + Number(chapters.has(source)),
      });
    }
  }
  return [...folders].sort(([a], [b]) => a.localeCompare(b, 'zh', { numeric: true }));
}

const RULINGS = [
  ['manuscript', { kind: 'manuscript', left_out: false }],
  ['notes', { kind: 'notes', left_out: false }],
  ['leftOut', { kind: null, left_out: true }],
] as const;

/** One click says what a whole folder is, and another takes that back. */
export function Folders({ report, choices: { request, of, set } }: Props) {
  const rule = (source: string, ruling: Pick<FileChoice, 'kind' | 'left_out'>) =>
    set({
      // The book that was picked stays picked, unless this ruling is about it or names another.
      manuscript: ruling.kind === 'manuscript' || request.manuscript?.startsWith(source) ? null : request.manuscript,
      files: [...request.files.filter((file) => file.source !== source), { ...of(source), ...ruling }],
    });
  return (
    <>
      <div className={styles.bar}>
        <p>{t.foldersText}</p>
      </div>
      <Rows label={t.folders} items={foldersOf(report)} height={52}>
        {([source, { files, chapters }]) => (
          <div className={styles.folder}>
            <p title={source}>
              <strong>{belowTop(source)}</strong>
              <small>{t.folderHolds(files, chapters)}</small>
            </p>
            <ChipGroup label={belowTop(source)}>
              {RULINGS.map(([word, ruling]) => {
                const selected = of(source).kind === ruling.kind && of(source).left_out === ruling.left_out;
                const next = selected ? { kind: null, left_out: false } : ruling;
                return (
                  <Chip
                    key={word}
                    aria-label={`${belowTop(source)} ${t[word]}`}
                    selected={selected}
                    onClick={() => rule(source, next)}
                  >
                    {t[word]}
                  </Chip>
                );
              })}
            </ChipGroup>
          </div>
        )}
      </Rows>
    </>
  );
}
