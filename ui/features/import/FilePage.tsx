import { useState } from 'react';
import type { ImportedFile, ImportReport, SourceKind } from '@/bindings';
import { Button, Checkbox, FaultNotice, Notice, Select } from '@/shared/components';
import { Chapters } from './Chapters';
import { fileName, type ImportChoices, toggled, WORKSHOP } from './choices';
import styles from './Import.module.css';
import { Rows } from './Rows';
import { Sections } from './Sections';
import { t } from './words';

const KINDS: SourceKind[] = [
  'manuscript',
  'outline',
  'characters',
  'state',
  'threads',
  'corrections',
  'storylines',
  'world',
  'timeline',
  'style',
  'words',
  'notes',
];
const ENCODINGS = ['UTF-8', 'GBK', 'gb18030', 'Big5', 'UTF-16LE', 'UTF-16BE'];
const NONE = '-';

/** What one file is taken for and what it becomes, with every guess open to change. */
export function FilePage({
  report,
  source,
  choices,
}: {
  report: ImportReport;
  source: string;
  choices: ImportChoices;
}) {
  const index = report.files.findIndex((file) => file.source === source);
  const parts = report.files.filter((file) => file.source === source);
  const [line, setLine] = useState(0);
  const file =
    parts.find(({ sections }) => sections.some(({ first, last }) => first <= line && line <= last)) ?? parts[0];
  const fault = report.set_aside.find((aside) => aside.source === source)?.fault;
  const choice = choices.of(source);
  const encoding = choice.encoding ?? file?.encoding ?? null;
  const hasEncoding = fault ? !!encoding || /encoding|binary/.test(fault.code) : !!encoding;
  const kinds = [...t.options(KINDS), { value: NONE, label: t.leftOut } as const];
  return (
    <>
      <header className={styles.file}>
        <div>
          <h3 title={source}>{fileName(source)}</h3>
          {file && <small>{t.goesTo(file.destination, t.say(file.summary))}</small>}
        </div>
        {choices.hasBook && file && file.sections.length > 0 && (
          <Button
            variant="ghost"
            size="small"
            onClick={() => choices.setSorting({ source, isAsking: true, setAside: [] })}
          >
            {t.askModel}
          </Button>
        )}
        {hasEncoding && (
          <Select
            small
            label={t.encoding}
            placeholder={t.encoding}
            value={encoding}
            options={ENCODINGS.map((value) => ({ value, label: value.toUpperCase() }))}
            onChange={(encoding) => choices.setFile(source, { encoding, recuts: [] })}
          />
        )}
        {(!fault || fault.code === WORKSHOP) && (
          <Select
            small
            label={t.kind}
            placeholder={fault ? t.leftOut : t.bySection}
            value={choice.left_out || !file ? NONE : (choice.kind ?? (parts.length === 1 ? file.kind : null))}
            options={kinds}
            onChange={(kind) =>
              choices.setFile(
                source,
                kind === NONE ? { left_out: true } : { left_out: false, kind, columns: [], sections: [] },
              )
            }
          />
        )}
      </header>
      <FaultNotice error={fault} />
      {choices.sorting?.source === source && choices.sorting.setAside.length > 0 && (
        <Notice tone="neutral" title={t.misquoted(choices.sorting.setAside.join('”“'))} />
      )}
      {!file && !fault && <p className="hint">{t.leftOutText}</p>}
      {file?.kind === 'manuscript' && <Chapters report={report} file={index} choices={choices} />}
      {file && <Sections parts={parts} shown={file} kinds={KINDS.slice(1)} onShow={setLine} choices={choices} />}
      {file && file.columns.length > 0 && <Columns key={`${source} ${file.kind}`} file={file} choices={choices} />}
      {file && file.items.length > 0 && <Items file={file} choices={choices} />}
      {file?.kind === 'notes' && parts.length === 1 && !choice.kind && (
        <Notice
          tone="neutral"
          title={t.mayBeStory}
          action={<Button onClick={() => choices.setFile(source, { kind: 'manuscript' })}>{t.asStory}</Button>}
        />
      )}
      {file?.opening && <p className={styles.opening}>{file.opening}</p>}
    </>
  );
}

interface Props {
  file: ImportedFile;
  choices: ImportChoices;
}

function Columns({ file: { source, columns, meanings, items }, choices }: Props) {
  // A stray | in prose makes a table too, whose columns would bury the preview.
  const [matters] = useState(items.length === 0 || columns.some(({ meaning }) => meaning !== null));
  const options = [...meanings.map((name) => ({ value: name.zh, label: t.say(name) })), { value: NONE, label: t.kept }];
  const choose = (label: string, value: string) => {
    const others = choices.of(source).columns.filter((other) => other.label !== label && other.meaning !== value);
    choices.setFile(source, { columns: [...others, { label, meaning: value === NONE ? null : value }] });
  };
  return (
    <details className={styles.columns} open={matters}>
      <summary className="hint">{t.columns}</summary>
      <ul aria-label={t.columns}>
        {columns.map(({ label, meaning, sample }) => (
          <li key={label} data-kept={meaning === null}>
            <p title={sample}>
              <strong>{label}</strong> <small>{sample}</small>
            </p>
            <Select
              small
              label={t.meaningOf(label)}
              value={meaning ?? NONE}
              options={options}
              onChange={(value) => choose(label, value)}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}

function Items({ file: { source, kind, items }, choices }: Props) {
  const arePeople = kind === 'characters' || kind === 'state';
  const { not_people } = choices.of(source);
  return (
    <>
      {arePeople && <p className="hint">{t.untick}</p>}
      <Rows label={t[kind]} items={items} height={35}>
        {({ name, detail, standing }) => (
          <div className={styles.item}>
            {arePeople ? (
              <Checkbox
                checked={!not_people.includes(name)}
                onChange={() => choices.setFile(source, { not_people: toggled(not_people, name) })}
              >
                {name}
              </Checkbox>
            ) : (
              name && <small>{name}</small>
            )}
            <span title={detail}>{detail}</span>
            {standing && <small>{t.say(standing)}</small>}
          </div>
        )}
      </Rows>
    </>
  );
}
