import { BookUp, Brain, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ChapterRange, MovingIn } from '@/bindings';
import { Button, EmptyState, Meter } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { setMovingIn } from '@/features/memory/focus';
import styles from './Moving.module.css';
import { rangesLabel, t } from './words';

const open = () => setMovingIn(true);

/** Shows nothing while there is nothing to read or to digest. */
export function MovingButton({ variant, label }: { variant: 'primary' | 'ghost'; label?: string }) {
  const moving = useCommand('movingIn', []).data;
  if (!moving || moving.waiting.length + moving.digests_due === 0) return null;
  return (
    <Button variant={variant} icon={BookUp} onClick={open}>
      {label ?? t.moveIn}
    </Button>
  );
}

/** A view with nothing in it yet, which reading the old chapters would fill. */
export const Unfilled = (props: { icon: LucideIcon; title: string; text: string }) => (
  <EmptyState {...props}>
    <MovingButton variant="primary" />
  </EmptyState>
);

export const MovingInvitation = ({ moving, children }: { moving: MovingIn; children: ReactNode }) => (
  <EmptyState icon={Brain} title={t.inviteTitle(moving.total - moving.remembered)} text={t.inviteText}>
    <div className={styles.ways}>
      <MovingButton variant="primary" label={t.begin} />
      {children}
    </div>
  </EmptyState>
);

export function HowFar({ moving: { remembered, total, waiting } }: { moving: MovingIn }) {
  return (
    <div className={styles.far}>
      <p>
        <b>{t.soFar(remembered, total)}</b>
        {waiting.length > 0 && <small className="ellipsis">{t.unread(rangesLabel(waiting))}</small>}
      </p>
      <Meter label={t.moveIn} value={remembered} max={total} tone={waiting.length > 0 ? 'accent' : 'good'} />
    </div>
  );
}

/** The chapter that is being written is no backlog. */
export const hasBacklog = ({ waiting }: MovingIn, written: ChapterRange) =>
  waiting.some(([first]) => first < written[1]);

export function MovingProgress({ moving }: { moving: MovingIn }) {
  const isBegun = moving.remembered > 0;
  return (
    <section aria-label={t.moveIn} className={styles.banner}>
      {isBegun ? (
        <HowFar moving={moving} />
      ) : (
        <div>
          <h2>{t.inviteTitle(moving.total)}</h2>
          <p className="hint">{t.inviteText}</p>
        </div>
      )}
      <Button variant="primary" onClick={open}>
        {isBegun ? t.goOn : t.begin}
      </Button>
    </section>
  );
}
