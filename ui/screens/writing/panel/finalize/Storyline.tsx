import { Actions, Badge, Button, Choices, Notice } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { LEAK_TONES, terms } from '@/features/review/terms';
import { useDecide } from '../parts/hooks';
import { Fold, Quote, Row, Rows, Section } from '../parts/parts';
import type { ReviewProps } from '../parts/steps';
import { t } from './words';

/** A book with one storyline has nothing to show here. */
export function Storyline({ chapter, review: { summary, mentions } }: ReviewProps) {
  const decide = useDecide(chapter);
  const lines = useCommand('storylines', []).data ?? [];
  if (lines.length < 2) return null;
  const risk = <Badge tone={LEAK_TONES[summary.leak_risk]}>{t.leakRisk(terms.label('leak', summary.leak_risk))}</Badge>;
  return (
    <Section title={t.storyline} aside={risk}>
      <Choices
        label={t.storyline}
        options={lines.map(({ id, name }) => ({ value: id, label: name || id }))}
        value={summary.storyline_id}
        onChange={(id) => decide.run({ decision: 'storyline', id })}
      />
      {summary.leak_risk === 'high' && (
        <Notice tone="accent" title={summary.leak_detail}>
          <Actions>
            <Button size="small" onClick={() => decide.run({ decision: 'leak', call: { risk: 'none', detail: '' } })}>
              {t.notALeak}
            </Button>
          </Actions>
        </Notice>
      )}
      {mentions.length > 0 && (
        <Fold title={t.leaks} aside={mentions.length}>
          <Rows>
            {mentions.map(({ entity, storyline, quote, span }, index) => (
              <Row key={index} title={entity} aside={storyline}>
                <Quote text={quote} span={span} />
              </Row>
            ))}
          </Rows>
        </Fold>
      )}
    </Section>
  );
}
