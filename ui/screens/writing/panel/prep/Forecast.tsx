import type { DropOff, FactorReading, Forecast } from '@/bindings';
import { Badge, Checkbox, Notice } from '@/shared/components';
import { commands, useAction } from '@/shared/shell';
import { DROP_OFF_TONES, terms } from '@/features/review/terms';
import { useMarks } from '../parts/hooks';
import { Faint, Quote, Row, RowSection, Section } from '../parts/parts';
import styles from './Prep.module.css';
import { t } from './words';

export function ForecastSection({ chapter, forecast }: { chapter: number; forecast: Forecast }) {
  const flip = useAction(({ factor, applies }: FactorReading) =>
    commands.flipForecastFactor(chapter, factor, !applies),
  );
  if (forecast.percent === null) return null;
  return (
    <Section title={t.forecast}>
      <div className={styles.forecast}>
        <strong>
          {forecast.percent}
          <small>%</small>
        </strong>
        <div>
          <Faint>{t.base(forecast.base)}</Faint>
          <Faint>{t.say(forecast.caveat)}</Faint>
        </div>
      </div>
      {forecast.advice && <Notice tone="warn" title={t.say(forecast.advice)} />}
      <ul className={styles.factors}>
        {forecast.factors.map((reading) => (
          <li key={reading.factor} data-applies={reading.applies}>
            <Checkbox checked={reading.applies} onChange={() => flip.run(reading)}>
              {t.say(reading.label)}
              {reading.flipped && <Badge>{t.flipped}</Badge>}
            </Checkbox>
            <small>× {reading.multiplier.toFixed(2)}</small>
            {reading.evidence && (
              <p className="ellipsis" title={reading.evidence}>
                {reading.evidence}
              </p>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function DropOffs({ points }: { points: DropOff[] }) {
  useMarks(points.map(({ span, risk }) => ({ span, tone: DROP_OFF_TONES[risk], marginOnly: true })));
  return (
    <RowSection title={t.dropOffs}>
      {points.map(({ place, label, from, to, risk, suggestion, evidence, span }) => (
        <Row
          key={place}
          title={t.say(label)}
          aside={
            <>
              {t.at(from, to)}
              <Badge tone={DROP_OFF_TONES[risk]}>{terms.label('drop_off', risk)}</Badge>
            </>
          }
        >
          <Quote text={evidence} span={span} />
          <Faint>{t.say(suggestion)}</Faint>
        </Row>
      ))}
    </RowSection>
  );
}
