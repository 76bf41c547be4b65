import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, ArrowUpToLine, Scissors, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { ImportedChapter, ImportReport, Recut } from '@/bindings';
import { Badge, Button, Chip, FaultNotice, Notice, Select } from '@/shared/components';
import { commands } from '@/shared/shell';
import { fileName, type ImportChoices } from './choices';
import styles from './Import.module.css';
import { Rows } from './Rows';
import { t } from './words';

const LENGTHS = [2000, 3000, 4000, 6000];
/** A longer line is hardly a heading, and is shown faint. */
const HEADING_CHARS = 30;

interface Props {
  report: ImportReport;
  /** Only this file's chapters. */
  file?: number;
  choices: ImportChoices;
}

export function Chapters({ report, file, choices }: Props) {
  const [onlyFlagged, setOnlyFlagged] = useState(false);
  const [opened, setOpened] = useState<ImportedChapter | null>(null);
  const files = report.files.filter((_, index) => file === undefined || index === file);
  const all = report.chapters.filter((chapter) => file === undefined || chapter.file === file);
  const flagged = all.filter(({ flags }) => flags.length > 0);
  const sourceOf = (chapter: ImportedChapter) => report.files[chapter.file]?.source ?? '';
  const recut = (chapter: ImportedChapter, cut: Recut) => {
    const source = sourceOf(chapter);
    choices.setFile(source, { recuts: [...choices.of(source).recuts, cut] });
    setOpened(null);
  };
  const lastRecut = choices.request.files.findLast(
    ({ source, recuts }) => recuts.length > 0 && files.some((each) => each.source === source),
  );
  const unheaded = files.find((each) => each.unheaded);

  return (
    <div className={styles.stack}>
      <div className={styles.stack} inert={!!opened}>
        {unheaded && <Unheaded source={unheaded.source} choices={choices} />}
        <div className={styles.bar}>
          <p>{t.total(all.length, t.length(all.reduce((sum, { length }) => sum + length, 0)))}</p>
          {lastRecut && (
            <Chip
              icon={Undo2}
              onClick={() => choices.setFile(lastRecut.source, { recuts: lastRecut.recuts.slice(0, -1) })}
            >
              {t.undoRecut}
            </Chip>
          )}
          {flagged.length > 0 && (
            <Chip selected={onlyFlagged} onClick={() => setOnlyFlagged(!onlyFlagged)}>
              {t.onlyFlagged(flagged.length)}
            </Chip>
          )}
        </div>
        <Rows label={t.chapters} items={onlyFlagged && flagged.length > 0 ? flagged : all} height={35}>
          {(chapter) => (
            <div className={styles.chapter}>
              <small>{chapter.key.extra === 0 ? t.chapter(chapter.key.number) : t.unnumbered}</small>
              <span>{chapter.title}</span>
              <div className={styles.tools}>
                {chapter.piece > 0 && (
                  <Chip icon={ArrowUpToLine} onClick={() => recut(chapter, { to: 'join', piece: chapter.piece })}>
                    {t.join}
                  </Chip>
                )}
                <Chip icon={Scissors} onClick={() => setOpened(chapter)}>
                  {t.cut}
                </Chip>
              </div>
              {chapter.flags.map((flag) => (
                <Badge key={flag.en} tone="warn">
                  {t.say(flag)}
                </Badge>
              ))}
              <small>{t.length(chapter.length)}</small>
            </div>
          )}
        </Rows>
      </div>
      {opened && (
        <Lines
          chapter={opened}
          source={sourceOf(opened)}
          choices={choices}
          onPick={(line) => recut(opened, { to: 'cut', piece: opened.piece, line })}
          onBack={() => setOpened(null)}
        />
      )}
    </div>
  );
}

function Unheaded({ source, choices }: { source: string; choices: ImportChoices }) {
  const options = [{ value: 0, label: t.asOne }, ...LENGTHS.map((value) => ({ value, label: t.every(value) }))];
  const choose = (
    <Select
      small
      label={t.howToSplit}
      value={choices.of(source).split ?? 0}
      options={options}
      onChange={(length) => choices.setFile(source, { split: length || null, recuts: [] })}
    />
  );
  return <Notice title={t.unheaded(fileName(source))} action={choose} />;
}

interface LinesProps {
  chapter: ImportedChapter;
  source: string;
  choices: ImportChoices;
  onPick: (line: number) => void;
  onBack: () => void;
}

/** Lies over the list of chapters, which so keeps its place. */
function Lines({ chapter, source, choices: { request }, onPick, onBack }: LinesProps) {
  const { data = [], error } = useQuery({
    queryKey: ['importLines', request, source, chapter.piece],
    queryFn: () => commands.importLines(request, source, chapter.piece),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <div className={styles.lines}>
      <div className={styles.bar}>
        <p>{t.pickHeading(chapter.title)}</p>
        <Button variant="ghost" icon={ArrowLeft} autoFocus onClick={onBack}>
          {t.back}
        </Button>
      </div>
      <FaultNotice error={error} />
      <Rows label={t.cut} items={data} height={32}>
        {(line, index) => (
          <button type="button" data-short={line.length <= HEADING_CHARS} onClick={() => onPick(index)}>
            {line}
          </button>
        )}
      </Rows>
    </div>
  );
}
