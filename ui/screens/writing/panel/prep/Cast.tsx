import type { BriefCharacter, Entity, Prep, RecalledSubject } from '@/bindings';
import { Badge } from '@/shared/components';
import { idOf, person, showEntity } from '@/features/memory/focus';
import { Faint, Fold, Row, Rows, RowSection, Section } from '../parts/parts';
import { Known } from './known';
import styles from './Prep.module.css';
import { ChapterLink, joined } from './sections';
import { t } from './words';

const isPerson = ({ entity }: RecalledSubject) => entity.scope === 'characters';

export function Cast({ prep: { chapter, characters, memory } }: { prep: Prep }) {
  const expected = characters.filter(({ is_expected }) => is_expected);
  const absent = characters.filter(({ is_expected }) => !is_expected);
  const list = (people: BriefCharacter[]) => (
    <Rows>
      {people.map((each) => (
        <Person
          key={each.name}
          chapter={chapter}
          character={each}
          subject={memory.subjects.find((subject) => isPerson(subject) && subject.entity.name === each.name)}
        />
      ))}
    </Rows>
  );
  const offstage = absent.length > 0 && (
    <Fold title={t.absent} aside={absent.map(({ name }) => name).join('、')}>
      {list(absent)}
    </Fold>
  );
  if (expected.length === 0) return offstage;
  return (
    <Section title={t.cast} aside={expected.length}>
      {list(expected)}
      {offstage}
    </Section>
  );
}

interface PersonProps {
  chapter: number;
  character: BriefCharacter;
  subject: RecalledSubject | undefined;
}

function Person({ chapter, character, subject }: PersonProps) {
  const { name, lead, identity, place, condition, feeling, latest_change: change } = character;
  return (
    <Row
      title={<Name chapter={chapter} entity={person(name)} detail={identity} />}
      aside={lead && <Badge>{t.lead}</Badge>}
    >
      <p className={styles.state}>{joined(place, condition, feeling)}</p>
      {change && (
        <Faint>
          <ChapterLink chapter={change.chapter} /> {joined(change.text, change.pending && t.unfinalized)}
        </Faint>
      )}
      {subject && <Known subject={subject} />}
    </Row>
  );
}

/** The items, places and factions that the plan names. */
export const Things = ({ prep: { chapter, memory } }: { prep: Prep }) => (
  <RowSection title={t.things}>
    {memory.subjects
      .filter((subject) => !isPerson(subject))
      .map((subject) => (
        <Row key={idOf(subject.entity)} title={<Name chapter={chapter} entity={subject.entity} />}>
          <Known subject={subject} />
        </Row>
      ))}
  </RowSection>
);

const Name = ({ chapter, entity, detail }: { chapter: number; entity: Entity; detail?: string }) => (
  <span className={styles.person}>
    <button type="button" onClick={() => showEntity(entity, chapter - 1)}>
      {entity.name}
    </button>
    <small>{detail}</small>
  </span>
);
