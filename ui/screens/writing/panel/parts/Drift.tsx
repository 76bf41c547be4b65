import { Actions, Button, Notice } from '@/shared/components';
import { commands, useAction } from '@/shared/shell';
import type { ReviewProps, StepProps } from './steps';
import { t } from './words';

/** Says when the text, or the story before it, has moved under the reading. */
export function Drift({ chapter, review: { outdated, moved } }: ReviewProps) {
  const rebase = useAction(() => commands.rebaseReading(chapter));
  if (outdated)
    return (
      <Notice tone="warn" title={t.outdated}>
        {outdated.quotations_hold ? t.outdatedHolds : t.outdatedGone}
      </Notice>
    );
  if (moved.length === 0) return null;
  return (
    <Notice tone="warn" title={t.moved}>
      {moved.map(({ what, was, now }, index) => (
        <p key={index}>{t.movedValue(what, was, now)}</p>
      ))}
      <Actions>
        <Button size="small" busy={rebase.busy} onClick={() => rebase.run()}>
          {t.rebase}
        </Button>
      </Actions>
    </Notice>
  );
}

/** The foot of a step whose reading was made on other prose. */
export function OutdatedActions({ chapter, review, go }: StepProps) {
  const accept = useAction(() => commands.acceptReading(chapter));
  const anew = useAction(() => commands.discardReading(chapter), { onDone: () => go('check') });
  const holds = review.outdated?.quotations_hold;
  return (
    <>
      <Button variant={holds ? 'secondary' : 'primary'} size="large" busy={anew.busy} onClick={() => anew.run()}>
        {t.reviewAnew}
      </Button>
      {holds && (
        <Button variant="primary" size="large" busy={accept.busy} onClick={() => accept.run()}>
          {t.acceptAgain}
        </Button>
      )}
    </>
  );
}
