import { ArrowRight } from 'lucide-react';
import type { BriefPin, BriefPrevious, BriefThread, Prep, WeightedCorrection } from '@/bindings';
import { openChapter } from '@/shared/book/navigation';
import { Actions, Badge, Button, Points } from '@/shared/components';
import { capitalized } from '@/shared/words';
import { ownerOf, showEntity } from '@/features/memory/focus';
import { fieldLabel } from '@/features/memory/words';
import { terms, THREAD_TONES } from '@/features/review/terms';
import { showThreads } from '@/features/threads/focus';
import { Faint, Fold, Quote, Row, Rows, RowSection, Section } from '../parts/parts';
import styles from './Prep.module.css';
import { t } from './words';

const FEW_THREADS = 6;
const THE_END = { from: Infinity, to: Infinity };

export const joined = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(' · ');

export function ChapterLink({ chapter }: { chapter: number }) {
  return (
    <button type="button" className={styles.link} onClick={() => openChapter(chapter)}>
      {t.chapter(chapter)}
    </button>
  );
}

export function Previous({ previous: { chapter, ending, hook, carry_forward } }: { previous: BriefPrevious }) {
  const kind = hook && (
    <Badge tone={hook.guessed ? 'neutral' : 'accent'}>
      {joined(capitalized(t.hookKind(t.say(hook.kind))), hook.guessed && t.guess)}
    </Badge>
  );
  return (
    <Section title={t.previous} aside={kind}>
      <Quote large text={ending} onClick={() => openChapter(chapter, THE_END)} />
      <Points items={hook?.promise ? [t.promise(hook.promise), ...carry_forward] : carry_forward} />
    </Section>
  );
}

function Thread({ thread }: { thread: BriefThread }) {
  const { planted_chapter, remaining, news } = thread;
  const kind = <Badge tone={THREAD_TONES[thread.class]}>{terms.label('thread_class', thread.class)}</Badge>;
  return (
    <Row title={thread.content} aside={kind}>
      {news && (
        <p className={styles.state}>
          <ChapterLink chapter={news.chapter} /> {news.text}
        </p>
      )}
      <Faint>
        {joined(
          thread.id,
          planted_chapter !== null && t.plantedIn(planted_chapter),
          remaining === null ? thread.target_text : t.remaining(remaining),
          thread.in_plan && t.inPlan,
          thread.neglected && t.neglected,
        )}
      </Faint>
    </Row>
  );
}

const isPressing = (thread: BriefThread) => thread.in_plan || !['far', 'unscheduled'].includes(thread.class);

const ThreadRows = ({ threads }: { threads: BriefThread[] }) => (
  <Rows>
    {threads.map((thread) => (
      <Thread key={thread.id} thread={thread} />
    ))}
  </Rows>
);

/** Of a long list, those that can wait are folded away. */
export function Threads({ prep: { threads, left_out, omitted_threads }, most }: { prep: Prep; most: number }) {
  const cuts = left_out.filter(({ section }) => section === 'threads');
  if (threads.length + cuts.length === 0) return null;
  const waiting = threads.length > FEW_THREADS ? threads.filter((thread) => !isPressing(thread)) : [];
  const shown = threads.filter((thread) => !waiting.includes(thread));
  return (
    <Section title={t.threads} aside={threads.length}>
      <ThreadRows threads={shown.slice(0, most)} />
      {waiting.length > 0 && (
        <Fold title={t.otherThreads} aside={waiting.length}>
          <ThreadRows threads={waiting} />
        </Fold>
      )}
      {cuts.map(({ message }) => (
        <Actions key={message.zh}>
          <Button size="small" onClick={() => showThreads(omitted_threads.map(({ id }) => id))}>
            {t.say(message)}
            <ArrowRight size={13} />
          </Button>
        </Actions>
      ))}
    </Section>
  );
}

export function Pinned({ pins, chapter }: { pins: BriefPin[]; chapter: number }) {
  return (
    <RowSection title={t.pinned} aside={pins.length}>
      {pins.map(({ slot, value, pending }, index) => (
        <Row key={index} title={value}>
          <Faint>
            <button type="button" className={styles.link} onClick={() => showEntity(ownerOf(slot), chapter - 1)}>
              {joined(slot.entity, fieldLabel(slot.field))}
            </button>{' '}
            {pending && t.unfinalized}
          </Faint>
        </Row>
      ))}
    </RowSection>
  );
}

export function Corrections({ corrections }: { corrections: WeightedCorrection[] }) {
  return (
    <RowSection title={t.corrections}>
      {corrections.map(({ chapter, subject, description, remedy, recurring }, index) => (
        <Row key={index} title={remedy || description} aside={recurring && <Badge tone="warn">{t.recurring}</Badge>}>
          <Faint>
            <ChapterLink chapter={chapter} /> {joined(subject, remedy && description)}
          </Faint>
        </Row>
      ))}
    </RowSection>
  );
}
