import type { CardThread, HookChoice, ReviewCard, ThreadStatus } from '@/bindings';
import { Actions, Badge, Checkbox, Chip, Choices, TextField } from '@/shared/components';
import { terms } from '@/features/review/terms';
import { Faint, Fold, Quote, Row, Rows, Section } from '../parts/parts';
import { type CardDraft, chosenHook, isTicked, threadStatus, type Tickable, tickId } from './answers';
import { t } from './words';

export function HookQuestion({ card, draft, hook }: { card: ReviewCard; draft: CardDraft; hook: HookChoice | null }) {
  const kinds = card.hook_order.map((value) => ({ value, label: terms.label('hook', value) }));
  const chosen = chosenHook(card, draft.edits);
  const none = (
    <Chip selected={chosen === 'none'} onClick={() => draft.edit({ hook: 'none' })}>
      {t.noHook}
    </Chip>
  );
  return (
    <Section title={t.ending} aside={none}>
      <Quote large text={card.ending} span={card.ending_span} />
      <Choices
        label={t.ending}
        options={kinds}
        value={chosen}
        guess={card.hook?.kind}
        onChange={(hook) => draft.edit({ hook })}
      />
      {hook && (
        <>
          <Actions>
            <Faint>{t.strength}</Faint>
            <Choices
              label={t.strength}
              options={terms.options('strength')}
              value={hook.strength}
              onChange={(strength) => draft.edit({ strength })}
            />
          </Actions>
          <TextField
            bare
            label={t.promise}
            placeholder={t.promiseHint}
            value={hook.promise}
            onChange={(promise) => draft.edit({ promise })}
          />
        </>
      )}
    </Section>
  );
}

export function Tick({ item, draft, label }: { item: Tickable; draft: CardDraft; label: string }) {
  const tick = (ticked: boolean) => draft.edit({ ticks: { ...draft.edits.ticks, [tickId(item)]: ticked } });
  return (
    <Row
      title={
        <Checkbox checked={isTicked(item, draft.edits)} onChange={tick}>
          {label}
        </Checkbox>
      }
    >
      <Quote text={item.quote} span={item.span} />
    </Row>
  );
}

export function ThreadQuestions({ threads, draft }: { threads: CardThread[]; draft: CardDraft }) {
  if (threads.length === 0) return null;
  const isAtHand = (thread: CardThread) =>
    thread.status !== null || (thread.class !== 'far' && thread.class !== 'unscheduled');
  const list = (threads: CardThread[]) => (
    <Rows>
      {threads.map((thread) => (
        <ThreadQuestion key={thread.id} thread={thread} draft={draft} />
      ))}
    </Rows>
  );
  const others = threads.filter((thread) => !isAtHand(thread));
  return (
    <Section title={t.threads}>
      {list(threads.filter(isAtHand))}
      {others.length > 0 && (
        <Fold title={t.otherThreads} aside={others.length}>
          {list(others)}
        </Fold>
      )}
    </Section>
  );
}

function ThreadQuestion({ thread, draft }: { thread: CardThread; draft: CardDraft }) {
  const status = threadStatus(thread, draft.edits);
  const usual: ThreadStatus[] = thread.class === 'to_plant' ? ['planted'] : ['advanced', 'resolved'];
  const statuses = (['planted', 'advanced', 'resolved', 'abandoned'] as const).filter(
    (each) => usual.includes(each) || each === thread.status,
  );
  const mark = (chosen: ThreadStatus) =>
    draft.edit({ threads: { ...draft.edits.threads, [thread.id]: chosen === status ? null : chosen } });
  return (
    <Row
      title={
        <>
          {thread.content}{' '}
          {thread.class === 'overdue' && <Badge tone="accent">{terms.label('thread_class', thread.class)}</Badge>}
        </>
      }
      aside={<Choices label={thread.content} options={t.options(statuses)} value={status} onChange={mark} />}
    >
      <Quote text={thread.quote} span={thread.span} />
    </Row>
  );
}
