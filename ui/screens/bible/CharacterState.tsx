import { ArrowRight, Plus, X } from 'lucide-react';
import { useState } from 'react';
import type { Card, CardField } from '@/bindings';
import { Button, Chip, ChipGroup, FaultNotice, NumberField, SectionTitle } from '@/shared/components';
import { toast, useCommand } from '@/shared/shell';
import { person, showEntity } from '@/features/memory/focus';
import { ChapterLink, OriginBadge, Quotation } from '@/features/memory/parts';
import { fieldLabel } from '@/features/memory/words';
import styles from './Character.module.css';
import { t } from './words';

/** Offered as a start; a card may have any others. */
const USUAL_FIELDS = ['身份', '位置', '修为', '状态', '情感', '持有'];

interface Props {
  card: Card;
  revise: (fields: (now: Card) => Partial<Card>) => void;
}

export function StartingState({ card: { state, as_of, undated }, revise }: Props) {
  const [added, setAdded] = useState<number | null>(null);
  const put = (index: number, row: CardField) => revise((now) => ({ state: now.state.with(index, row) }));

  function add(field: string) {
    setAdded(state.length);
    revise((now) => ({ state: [...now.state, { field, value: '' }] }));
  }

  function remove(index: number, row: CardField) {
    setAdded(null);
    revise((now) => ({ state: now.state.toSpliced(index, 1) }));
    const run = () => revise((now) => ({ state: now.state.toSpliced(index, 0, row) }));
    if (row.value) toast(t.removed(row.field), { label: t.undo, run });
  }

  const since = (
    <span className={styles.since}>
      {t.asOf}
      <NumberField
        bare
        label={t.asOf}
        placeholder={t.asOfPlaceholder}
        value={as_of}
        onChange={(as_of) => revise(() => ({ as_of }))}
      />
    </span>
  );
  return (
    <section className={styles.starting}>
      <SectionTitle aside={since}>{t.startingState}</SectionTitle>
      <ul>
        {state.map((row, index) => (
          <li key={index}>
            <input
              aria-label={t.fieldLabel}
              placeholder={t.fieldLabel}
              autoFocus={index === added && !row.field}
              value={row.field}
              onChange={(event) => put(index, { ...row, field: event.target.value })}
            />
            <input
              aria-label={row.field || t.fieldValue}
              placeholder={t.fieldValue}
              autoFocus={index === added && !!row.field}
              value={row.value}
              onChange={(event) => put(index, { ...row, value: event.target.value })}
            />
            <Button
              variant="ghost"
              size="small"
              icon={X}
              aria-label={t.removeField(row.field)}
              onClick={() => remove(index, row)}
            />
          </li>
        ))}
      </ul>
      {as_of !== null && undated.length > 0 && <p className="hint">{t.undated(undated.join('、'))}</p>}
      <ChipGroup label={t.startingState}>
        {[...USUAL_FIELDS.filter((usual) => !state.some(({ field }) => field === usual)), ''].map((field) => (
          <Chip key={field} icon={Plus} onClick={() => add(field)}>
            {field || t.addField}
          </Chip>
        ))}
      </ChipGroup>
    </section>
  );
}

export function StateNow({ name }: { name: string }) {
  const { data: fields, error } = useCommand('characterState', [name]);
  return (
    <aside className={styles.now} aria-label={t.stateNow}>
      <header className="spread">
        <h2>{t.stateNow}</h2>
        <Button variant="ghost" size="small" onClick={() => showEntity(person(name))}>
          {t.toMemory}
          <ArrowRight size={13} />
        </Button>
      </header>
      <FaultNotice error={error} />
      {fields?.length === 0 && <p>{t.stateEmpty}</p>}
      <dl>
        {fields
          ?.toSorted((a, b) => (b.chapter ?? -1) - (a.chapter ?? -1))
          .map(({ field, value, chapter, quote, pending, corrected }) => (
            <div key={field}>
              <dt>{fieldLabel(field)}</dt>
              <dd className={styles.value}>
                {value} <OriginBadge origin={corrected ? 'correction' : pending ? 'pending' : 'record'} />
              </dd>
              <dd className="hint">{chapter === null ? t.fromCard : <ChapterLink {...{ chapter, quote }} />}</dd>
              {quote && (
                <dd className={styles.quote}>
                  <Quotation {...{ chapter, quote }} />
                </dd>
              )}
            </div>
          ))}
      </dl>
    </aside>
  );
}
