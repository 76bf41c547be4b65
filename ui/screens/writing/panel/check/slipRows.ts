import type { SlipView } from '@/bindings';
import type { Tone } from '@/shared/components';
import { showRow, useMarks } from '../parts/hooks';
import { t } from './words';

export const idOf = ({ rule, subject, span }: SlipView) => `slip ${rule} ${subject} ${span.from}`;

/** What a model is told, when it is asked to mend the slip. */
export const findingOf = ({ message, against }: SlipView) => [t.say(message), against ? t.against(against.quote) : ''];

/** Underlines the slips. A click on an underline shows its row. */
export function useSlipMarks(slips: SlipView[], tone: Tone) {
  useMarks(
    slips.map((slip) => ({ span: slip.span, tone, label: t.say(slip.message), onClick: () => showRow(idOf(slip)) })),
  );
}
