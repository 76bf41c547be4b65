import { Check, type LucideIcon, Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ObservationId, ObservationView, Standing } from '@/bindings';
import { Badge, IconButton, type Tone } from '@/shared/components';
import { capitalized } from '@/shared/words';
import { terms } from '@/features/review/terms';
import { showRow, useDecide, useMarks } from './hooks';
import { Faint, Quote, Row, Rows } from './parts';
import { t } from './words';

type Ruling = 'confirm' | 'strike' | 'restore';

const ICONS: Record<Ruling, LucideIcon> = { confirm: Check, strike: X, restore: Undo2 };

const RULINGS: Record<Standing, Ruling[]> = {
  counted: ['strike'],
  guess: ['confirm', 'strike'],
  unfound: ['confirm', 'strike'],
  struck: ['restore'],
};

export const idOf = ({ category, what, quote }: ObservationId) => `${category} ${what} ${quote}`;

function toneOf({ id, standing }: ObservationView): Tone {
  if (standing !== 'counted') return 'neutral';
  return id.category === 'issue' ? 'accent' : id.category === 'op' || id.category === 'fact' ? 'info' : 'good';
}

/** Underlines what still stands. A click on an underline shows its row. */
export function useObservationMarks(observations: ObservationView[]) {
  useMarks(
    observations
      .filter(({ standing }) => standing !== 'struck')
      .map((observation) => ({
        span: observation.span,
        tone: toneOf(observation),
        label: t.say(observation.label),
        onClick: () => showRow(idOf(observation.id)),
      })),
  );
}

interface Props {
  chapter: number;
  observations: ObservationView[];
  /** More to show under one. */
  detail?: (observation: ObservationView) => ReactNode;
}

export function Observations({ chapter, observations, detail }: Props) {
  const decide = useDecide(chapter);
  return (
    <Rows>
      {observations.map((observation, index) => {
        const { id, label, quote, span, standing } = observation;
        const rulings = RULINGS[standing].map((decision) => (
          <IconButton
            key={decision}
            size="small"
            icon={ICONS[decision]}
            label={t[decision]}
            onClick={() => decide.run({ decision, id })}
          />
        ));
        return (
          <Row
            key={index}
            id={idOf(id)}
            lead={
              (standing === 'guess' || id.category === 'expectation') && (
                <Badge>{standing === 'guess' ? t.guess : t.expectation}</Badge>
              )
            }
            title={id.category === 'cool_point' ? capitalized(t.say(label)) : t.say(label)}
            struck={standing === 'struck'}
            aside={rulings}
          >
            <Quote text={quote} span={span} />
            {standing === 'unfound' && <Faint>{terms.label('standing', standing)}</Faint>}
            {detail?.(observation)}
          </Row>
        );
      })}
    </Rows>
  );
}
