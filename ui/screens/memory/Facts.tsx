import { useState } from 'react';
import type { EntityPage, KnownFact } from '@/bindings';
import { Button, SearchField } from '@/shared/components';
import { containing } from '@/shared/containing';
import { ASPECTS } from '@/features/memory/aspects';
import { FactLine, keyOfFact, StrikeButton } from '@/features/memory/Fact';
import { idOf, showChapter } from '@/features/memory/focus';
import styles from '@/features/memory/Memory.module.css';
import { Hint, Part, Some } from '@/features/memory/parts';
import { t } from '@/features/memory/words';

/** Of each aspect. */
const FIRST_FACTS = 3;
const WORTH_SIFTING = 20;

/** What is known of an entity at the end of a chapter, by aspect, the latest first. */
export function Facts({ page: { entity, facts }, at }: { page: EntityPage; at: number }) {
  const [sought, setSought] = useState('');
  if (facts.length === 0) return null;
  const soFar = facts.filter(({ chapter }) => chapter <= at);
  const holds = containing(sought);
  // A secret that one more person has learnt is listed once.
  const isSaidAgain = ({ text, superseded }: KnownFact) => superseded?.text === text && superseded.chapter <= at;
  const found = soFar.filter((fact) => !isSaidAgain(fact) && (!sought || holds(fact.text))).reverse();

  const aside = (
    <>
      {soFar.length < facts.length && (
        <Button variant="ghost" size="small" onClick={() => showChapter(null)}>
          {t.laterFacts(facts.length - soFar.length)}
        </Button>
      )}
      {(facts.length > WORTH_SIFTING || sought) && (
        <SearchField label={t.findFact} className={styles.sift} value={sought} onChange={setSought} />
      )}
    </>
  );
  const line = (fact: KnownFact) => (
    <FactLine
      key={keyOfFact(fact)}
      {...{ fact, at }}
      omit={idOf(fact.about) === idOf(entity) ? ['subject', 'aspect'] : ['aspect']}
    >
      <StrikeButton fact={fact} />
    </FactLine>
  );
  return (
    <Part title={t.facts} aside={aside}>
      {found.length === 0 && sought && <Hint>{t.noFact}</Hint>}
      <dl>
        {ASPECTS.map((aspect) => {
          const own = found.filter((fact) => fact.aspect === aspect);
          if (own.length === 0) return null;
          return (
            <div key={aspect} className={styles.aspect}>
              <dt>{t[aspect]}</dt>
              <dd>
                <Some items={own} first={FIRST_FACTS} more={t.earlierFacts}>
                  {(shown) => shown.map(line)}
                </Some>
              </dd>
            </div>
          );
        })}
      </dl>
    </Part>
  );
}
