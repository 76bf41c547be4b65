import { Feather, Trash2 } from 'lucide-react';
import { type ComponentProps, memo, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Plan, PlanSlot } from '@/bindings';
import { useNavigation } from '@/shared/book/navigation';
import { stageWords } from '@/shared/book/stages';
import { Badge, GrowingText, IconButton } from '@/shared/components';
import { commands, useUndoable } from '@/shared/shell';
import { useWords } from '@/shared/words';
import { useForm } from '@/editor/forms/useForm';
import { planName } from '@/features/bible/planName';
import { ForecastBadge } from './ForecastBadge';
import styles from './Outline.module.css';
import { words } from './words';

const STAGE_TONES = {
  planned: 'neutral',
  draft: 'info',
  finalized: 'good',
  stale: 'warn',
  published: 'neutral',
} as const;

/** Requests for the focus that have been met, so that a card scrolled back into view does not take it again. */
const metClaims = new WeakSet<object>();

interface Props {
  slot: PlanSlot;
  current: boolean;
  next: boolean;
  /** Each new object puts the cursor in the title. */
  claim: object | null;
  /** Tab stops on one card only, so that it can leave a list of thousands. */
  tabbable: boolean;
}

/** A card that only flies past in a scroll opens no draft. */
export const PlanCard = memo(function PlanCard({ passing, ...props }: Props & { passing: boolean }) {
  const [live, setLive] = useState(!passing);
  if (!live && !passing) setLive(true);
  return live ? <LiveCard {...props} /> : <Face {...props} />;
});

function LiveCard(props: Props) {
  const { chapters } = props.slot.plan;
  const { value, change, composition, notices } = useForm<Plan>(`plan:${chapters.join('-')}`, {
    name: planName,
    load: () => commands.plan(chapters),
    save: commands.typePlan,
  });
  return <Face {...props} edit={value && { plan: value, change }} notices={notices} composition={composition} />;
}

interface FaceProps extends Props {
  edit?: { plan: Plan; change: (change: Partial<Plan>) => void } | null;
  notices?: ReactNode;
  composition?: ComponentProps<'article'>;
}

function Face({ slot, current, next, claim, tabbable, edit, notices, composition }: FaceProps) {
  const t = useWords(words);
  const stages = useWords(stageWords);
  const { openChapter } = useNavigation();
  const title = useRef<HTMLInputElement>(null);
  const { plan, change } = edit ?? { plan: slot.plan };
  const [first, last] = plan.chapters;
  const name = first === last ? t.chapter(first) : t.range(first, last);
  const readOnly = !edit;
  const tabIndex = tabbable ? 0 : -1;
  const remove = useUndoable(
    async () => {
      const saved = await commands.plan(plan.chapters);
      return commands.savePlan({ ...saved, title: '', text: '', instruction: '' }, saved);
    },
    { undoable: () => t.removed(name) },
  );

  useEffect(() => {
    if (!claim || readOnly || metClaims.has(claim)) return;
    metClaims.add(claim);
    title.current?.focus({ preventScroll: true });
  }, [claim, readOnly]);

  return (
    <article className={styles.card} aria-label={name} aria-current={current} data-next={next} {...composition}>
      <header>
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
        {edit && first === last && <ForecastBadge chapter={first} tabIndex={tabIndex} />}
        {current && <Badge tone="accent">{t.current}</Badge>}
        {slot.stage && <Badge tone={STAGE_TONES[slot.stage]}>{stages[slot.stage]}</Badge>}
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
