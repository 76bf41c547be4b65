import { Badge, Tooltip } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { t } from './words';

export function ForecastBadge({ chapter, tabIndex }: { chapter: number; tabIndex: number }) {
  const forecast = useCommand('planForecast', [chapter]).data;
  if (!forecast || forecast.percent === null) return null;
  const factors = forecast.factors.filter(({ applies }) => applies).map(({ label }) => label);
  const reasons = [...factors, forecast.advice ?? forecast.caveat].map(t.say).join(' · ');
  return (
    <Tooltip text={reasons}>
      <Badge
        tone={forecast.advice ? 'warn' : 'neutral'}
        tabIndex={tabIndex}
        role="note"
        aria-label={`${t.forecast(forecast.percent)} · ${reasons}`}
      >
        {t.forecast(forecast.percent)}
      </Badge>
    </Tooltip>
  );
}
