import type { Aspect, Entity, FactNote } from '@/bindings';
import { Choices, ChoicesField, FieldRow, plainOptions, SelectField, TagField, TextField } from '@/shared/components';
import { commands, useCommand } from '@/shared/shell';
import { RowDialog } from '@/editor/forms/RowDialog';
import { ASPECTS } from './aspects';
import styles from './Fact.module.css';
import { t } from './words';

const KINDS = ['characters', 'items', 'locations', 'factions'] as const;
const WORLD: Entity = { scope: 'world_state', name: '' };
const MOST_OFFERED = 8;
const MOST_EARLIER = 40;
const NONE = ' none';

const subjectOf = ({ aspect, about, kind }: FactNote): Entity =>
  aspect === '时间' || !about.trim() ? WORLD : { scope: kind, name: about.trim() };

/** Without what was typed for another aspect. */
function finished(note: FactNote): FactNote {
  const { scope, name } = subjectOf(note);
  return {
    ...note,
    about: name,
    kind: scope,
    known_by: note.aspect === '秘密' ? note.known_by : [],
    due: note.aspect === '承诺' ? note.due : '',
    because: note.replaces && note.because,
  };
}

/** Notes a lasting fact from a sentence of a chapter. */
export function FactDialog({ chapter, quote, onClose }: { chapter: number; quote: string; onClose: () => void }) {
  const board = useCommand('memoryBoard', []);
  if (board.isPending) return null;
  const entities = (board.data?.entities ?? []).filter(({ entity }) => entity.name);
  const named = entities.filter(({ entity, aliases }) =>
    [entity.name, ...aliases].some((name) => quote.includes(name)),
  );
  const offered = (named.length > 0 ? named : entities).slice(0, MOST_OFFERED).map(({ entity }) => entity.name);
  const find = (name: string) =>
    entities.find(({ entity, aliases }) => [entity.name, ...aliases].includes(name.trim()))?.entity;
  const initial: FactNote = {
    about: named[0]?.entity.name ?? '',
    kind: named[0]?.entity.scope ?? 'characters',
    aspect: '往事',
    text: quote.trim(),
    known_by: [],
    due: '',
    replaces: '',
    because: '',
    quote,
  };
  const textLabels: Partial<Record<Aspect, string>> = { 时间: t.timeText, 同一: t.otherName };

  return (
    <RowDialog
      title={t.noteFact}
      description={t.noteFactText}
      save={(note) => commands.decide(chapter, { decision: 'fact', fact: finished(note) })}
      {...{ initial, onClose }}
    >
      {(note, change) => {
        const { aspect, about, kind, text } = note;
        const known = find(about);
        const name = (about: string) => change({ about, kind: find(about)?.scope ?? kind, replaces: '' });
        return (
          <>
            <blockquote lang="zh-CN" className={styles.sentence}>
              {quote}
            </blockquote>
            <TextField label={textLabels[aspect] ?? t.factText} value={text} onChange={(text) => change({ text })} />
            <ChoicesField
              label={t.aspect}
              options={t.options(ASPECTS)}
              value={aspect}
              onChange={(aspect) => change({ aspect, replaces: '' })}
            />
            {aspect !== '时间' && (
              <>
                <FieldRow>
                  <TextField label={t.subject} placeholder={t.subjectHint} value={about} onChange={name} />
                  {about.trim() && !known && (
                    <SelectField
                      label={t.subjectKind}
                      options={t.options(KINDS)}
                      value={kind}
                      onChange={(kind) => change({ kind })}
                    />
                  )}
                </FieldRow>
                {offered.some((name) => name !== about) && (
                  <Choices label={t.subject} options={plainOptions(offered)} value={about} onChange={name} />
                )}
              </>
            )}
            {aspect === '秘密' && (
              <TagField
                label={t.knowers}
                placeholder={t.knowersHint}
                value={note.known_by}
                onChange={(known_by) => change({ known_by })}
              />
            )}
            {aspect === '承诺' && (
              <TextField label={t.due} placeholder={t.dueHint} value={note.due} onChange={(due) => change({ due })} />
            )}
            {aspect !== '时间' && (known || !about.trim()) && (
              <Replacing subject={known ?? WORLD} {...{ chapter, note, change }} />
            )}
          </>
        );
      }}
    </RowDialog>
  );
}

interface ReplacingProps {
  subject: Entity;
  chapter: number;
  note: FactNote;
  change: (change: Partial<FactNote>) => void;
}

function Replacing({ subject, chapter, note: { aspect, replaces, because }, change }: ReplacingProps) {
  const facts = useCommand('entityPage', [subject]).data?.facts ?? [];
  // A promise that is kept becomes a thing of the past.
  const earlier = facts
    .filter((fact) => fact.aspect === aspect || (aspect === '往事' && fact.aspect === '承诺'))
    .filter((fact) => fact.chapter <= chapter && !fact.superseded)
    .slice(-MOST_EARLIER);
  const texts = [...new Set(earlier.map(({ text }) => text).reverse())];
  if (texts.length === 0) return null;
  return (
    <>
      <SelectField
        label={t.replaces}
        value={replaces || NONE}
        options={[{ value: NONE, label: t.replacesNone }, ...plainOptions(texts)]}
        onChange={(text) => change({ replaces: text === NONE ? '' : text })}
      />
      {replaces && <TextField label={t.because} value={because} onChange={(because) => change({ because })} />}
    </>
  );
}
