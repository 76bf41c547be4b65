import type { ObservationView, OpView } from '@/bindings';
import { Actions, Badge, Button } from '@/shared/components';
import { useDecide } from '../parts/hooks';
import { idOf, Observations } from '../parts/Observations';
import { Faint, Fold, Section } from '../parts/parts';
import type { ReviewProps } from '../parts/steps';
import { t } from './words';

export function Changes({ chapter, review: { summary, observations } }: ReviewProps) {
  const decide = useDecide(chapter);

  function list(ops: OpView[]) {
    const opOf = (observation: ObservationView) => ops.find(({ id }) => idOf(id) === idOf(observation.id));
    const detail = (observation: ObservationView) => {
      const { problem, newcomer } = opOf(observation) ?? {};
      if (problem) return <Faint>{t.say(problem)}</Faint>;
      if (!newcomer) return null;
      const { name, close_match: known } = newcomer;
      return (
        <Actions>
          <Badge tone="info">{t.newcomer(name)}</Badge>
          {known && (
            <Button size="small" onClick={() => decide.run({ decision: 'same_as', name, known })}>
              {t.sameAs(known)}
            </Button>
          )}
        </Actions>
      );
    };
    return <Observations chapter={chapter} observations={observations.filter(opOf)} detail={detail} />;
  }

  return (
    <Section title={t.changes} aside={summary.ops.length || null}>
      {summary.ops.length > 0 ? list(summary.ops) : <Faint>{t.noChanges}</Faint>}
      {summary.other_ops.length > 0 && (
        <Fold title={t.notRecorded} aside={summary.other_ops.length}>
          {list(summary.other_ops)}
        </Fold>
      )}
    </Section>
  );
}
