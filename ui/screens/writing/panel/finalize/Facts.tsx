import { Observations } from '../parts/Observations';
import { Faint, Fold, Section } from '../parts/parts';
import type { ReviewProps } from '../parts/steps';
import { t } from './words';

/** The lasting facts that the chapter adds to the book's memory. */
export function Facts({ chapter, review: { observations } }: ReviewProps) {
  const facts = observations.filter(({ id }) => id.category === 'fact');
  const kept = facts.filter(({ standing }) => standing === 'counted');
  const others = facts.filter(({ standing }) => standing !== 'counted');
  if (facts.length === 0) return null;
  return (
    <Section title={t.facts} aside={kept.length || null}>
      {kept.length > 0 ? <Observations chapter={chapter} observations={kept} /> : <Faint>{t.noFacts}</Faint>}
      {others.length > 0 && (
        <Fold title={t.notRecorded} aside={others.length}>
          <Observations chapter={chapter} observations={others} />
        </Fold>
      )}
    </Section>
  );
}
