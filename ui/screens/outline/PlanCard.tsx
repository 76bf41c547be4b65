import { Feather, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { PlanSlot } from '@/bindings';
import { openChapter } from '@/shared/book/navigation';
import { stageWords } from '@/shared/book/stages';
import { Badge, GrowingText, IconButton } from '@/shared/components';
import { commands, useUndoable } from '@/shared/shell';
import { memoized } from '@/shared/words';
import { usePlan } from '@/features/bible/usePlan';
import { ForecastBadge } from './ForecastBadge';
import styles from './Outline.module.css';
import { t } from './words';

const STAGE_TONES = {
  planned: 'neutral',
  draft: 'info',
  finalized: 'good',
  stale: 'warn',
  published: 'neutral',
} as const;

/** Requests for the focus that have been met, so that a card scrolled back into view does not take it again. */
const metRequests = new WeakSet<object>();

interface Props {
  slot: PlanSlot;
  current: boolean;
  next: boolean;
  /** Each new object puts the cursor in the title. */
  focusRequest: object | null;
  /** Tab stops on one card only, so that it can leave a list of thousands. */
  tabbable: boolean;
}

/** A card that only flies past in a scroll opens no draft. */
export const PlanCard = memoized(function PlanCard({ passing, ...props }: Props & { passing: boolean }) {
  const [live, setLive] = useState(!passing);
  if (!live && !passing) setLive(true);
  return live ? <LiveCard {...props} /> : <CardView {...props} />;
});

function LiveCard(props: Props) {
  const form = usePlan(props.slot.plan.chapters);
  return <CardView {...props} form={form} />;
}

interface ViewProps extends Props {
  form?: ReturnType<typeof usePlan>;
}

function CardView({ slot, current, next, focusRequest, tabbable, form }: ViewProps) {
  const title = useRef<HTMLInputElement>(null);
  const { value, change, composition, notices } = form ?? {};
  const plan = value ?? slot.plan;
  const [first, last] = plan.chapters;
  const name = first === last ? t.chapter(first) : t.range(first, last);
  const readOnly = !value;
  const tabIndex = tabbable ? 0 : -1;
  const remove = useUndoable(
    async () => {
      const saved = await commands.plan(plan.chapters);
      return commands.savePlan({ ...saved, title: '', text: '', instruction: '' }, saved);
    },
    { undoable: () => t.removed(name) },
  );

  useEffect(() => {
    if (!focusRequest || readOnly || metRequests.has(focusRequest)) return;
    metRequests.add(focusRequest);
    title.current?.focus({ preventScroll: true });
  }, [focusRequest, readOnly]);

  return (
    <article className={styles.card} aria-label={name} aria-current={current} data-next={next} {...composition}>
      <header className="row">
        <span className={styles.number}>{name}</span>
        <input
          ref={title}
          aria-label={t.titleOf(name)}
          placeholder={slot.chapter_title || t.titlePlaceholder}
          spellCheck={false}
          readOnly={readOnly}
          tabIndex={tabIndex}
          value={plan.title}
          onChange={(event) => change?.({ title: event.target.value })}
        />
        {value && first === last && <ForecastBadge chapter={first} tabIndex={tabIndex} />}
        {current && <Badge tone="accent">{t.current}</Badge>}
        {slot.stage && <Badge tone={STAGE_TONES[slot.stage]}>{t.say(stageWords[slot.stage])}</Badge>}
        {slot.stage && (
          <IconButton
            icon={Feather}
            size="small"
            label={t.open}
            tabIndex={tabIndex}
            onClick={() => openChapter(first)}
          />
        )}
        {/* Last, and always there: the badges arrive late, and must not slide another button under the pointer. */}
        <IconButton
          icon={Trash2}
          size="small"
          label={t.removePlan}
          tabIndex={tabIndex}
          className={styles.quiet}
          disabled={!(plan.title || plan.text || plan.instruction)}
          onClick={() => remove.run()}
        />
      </header>
      <GrowingText
        label={t.planOf(name)}
        placeholder={t.planPlaceholder}
        className={styles.text}
        readOnly={readOnly}
        tabIndex={tabIndex}
        value={plan.text}
        onChange={(text) => change?.({ text })}
      />
      <div className={styles.instruction} data-filled={plan.instruction !== ''}>
        <span>{t.instruction}</span>
        <GrowingText
          label={t.instructionOf(name)}
          placeholder={t.instructionPlaceholder}
          readOnly={readOnly}
          tabIndex={tabIndex}
          value={plan.instruction}
          onChange={(instruction) => change?.({ instruction })}
        />
      </div>
      {notices}
    </article>
  );
}
