import { GitMerge, UserSearch } from 'lucide-react';
import { useState } from 'react';
import type { ProposedName } from '@/bindings';
import { Button, Checkbox, Chip, EmptyState, FaultNotice, FormDialog, Select } from '@/shared/components';
import { commands, useCommand, useUndoable } from '@/shared/shell';
import styles from './Cast.module.css';
import { t } from './words';

const TICKED_AT_FIRST = 20;

/** Each ticked name, and the name on the card that it goes to. */
type Picks = ReadonlyMap<string, string>;

const apart = (names: ProposedName[]): Picks => new Map(names.map(({ name }) => [name, name]));

/** A name takes its aliases with it. */
function moved(picks: Picks, name: string, to: string | null): Picks {
  const card = to === null || to === name ? to : (picks.get(to) ?? to);
  const next = new Map([...picks].filter(([each, owner]) => each !== name && owner !== name));
  if (card === null) return next;
  for (const [each, owner] of picks) if (owner === name) next.set(each, card);
  return next.set(name, card).set(card, card);
}

export function CastDialog({ onClose }: { onClose: () => void }) {
  const { data: found, error, isPending } = useCommand('proposeCast', []);
  const [changed, setPicks] = useState<Picks | null>(null);
  const hasCards = !!useCommand('castMembers', []).data?.length;
  const [chosenLead, setTagLead] = useState<boolean | null>(null);
  const tagLead = chosenLead ?? !hasCards;
  const names = found ?? [];
  const picks = changed ?? apart(names.slice(0, TICKED_AT_FIRST));
  const cards = names.map(({ name }) => name).filter((name) => picks.get(name) === name);
  const isOpen = ({ name, same_as }: ProposedName) =>
    same_as !== null && (picks.get(name) ?? name) === name && picks.get(same_as) !== name;
  const suggested = names.filter((each) => isOpen(each) && picks.has(each.name));
  const merge = (now: Picks, { name, same_as }: ProposedName) => moved(now, name, same_as);
  const choices = names.flatMap(({ name, mentions }) => {
    const card = picks.get(name);
    return card === undefined ? [] : { name, mentions, alias_of: card === name ? null : card };
  });
  const adopt = useUndoable(() => commands.adoptCast(choices, tagLead), {
    undoable: (made) => t.created(made.length),
    onDone: onClose,
  });

  const row = (person: ProposedName) => {
    const { name, same_as } = person;
    const card = picks.get(name);
    const others = cards.filter((other) => other !== name).map((value) => ({ value, label: t.aliasOf(value) }));
    return (
      <li key={name} className="row" data-ticked={card !== undefined}>
        <Checkbox
          checked={card !== undefined}
          onChange={(ticked) => setPicks(moved(picks, name, ticked ? name : null))}
        >
          <b>{name}</b>
        </Checkbox>
        <small>{t.presence(person.mentions, person.chapters)}</small>
        <p className="ellipsis" title={person.quote}>
          <small>{t.chapter(person.first_chapter)}</small>
          {person.quote}
        </p>
        {same_as !== null && isOpen(person) && (
          <Chip icon={GitMerge} onClick={() => setPicks(merge(picks, person))}>
            {t.suggest(same_as)}
          </Chip>
        )}
        {card !== undefined && (
          <Select
            small
            className={styles.card}
            label={t.cardOf(name)}
            value={card}
            options={[{ value: name, label: t.ownCard }, ...others]}
            onChange={(to) => setPicks(moved(picks, name, to))}
          />
        )}
      </li>
    );
  };

  return (
    <FormDialog
      title={t.offer}
      description={t.text}
      size="large"
      aside={
        <Checkbox checked={tagLead} onChange={setTagLead}>
          {t.tagLead}
        </Checkbox>
      }
      confirm={t.create(cards.length)}
      action={{ busy: adopt.busy }}
      onConfirm={cards.length > 0 ? adopt.run : null}
      onClose={onClose}
    >
      <FaultNotice error={error} />
      {isPending && <EmptyState icon={UserSearch} title={t.reading} />}
      {found?.length === 0 && <EmptyState icon={UserSearch} title={t.nobody} text={t.nobodyText} />}
      {names.length > 0 && (
        <div>
          <div className={styles.tools}>
            <Button size="small" onClick={() => setPicks(picks.size > 0 ? new Map() : apart(names))}>
              {picks.size > 0 ? t.none : t.all}
            </Button>
            {suggested.length > 0 && (
              <Button size="small" icon={GitMerge} onClick={() => setPicks(suggested.reduce(merge, picks))}>
                {t.mergeAll(suggested.length)}
              </Button>
            )}
          </div>
          <ul className={styles.names}>{names.map(row)}</ul>
        </div>
      )}
    </FormDialog>
  );
}
