import { useState } from 'react';
import type { ModelStep } from '@/bindings';
import { useWindowEvents } from '@/shared/components';
import { asFault, commands, toastFault, useAction, useCommand } from '@/shared/shell';
import { reportSaveState } from '@/shared/shell/unsaved';

/** In characters. A shorter line that is pasted into a field is meant for that field. */
const LONGEST_REMARK = 200;

/** The question that a reply answers. Moving in has no chapter. */
export interface Question {
  step: ModelStep;
  chapter: number | null;
}

interface Options<Outcome> {
  take: (reply: string) => Promise<Outcome>;
  onTaken: (outcome: Outcome) => void;
  /** Hears that a reply is about to be taken. */
  onOffer?: () => void;
  /** False while no reply is wanted. */
  enabled: boolean;
}

export type Reply = ReturnType<typeof useReply>;

let lastSave: Promise<unknown> = Promise.resolve();

/** Saves in order. Whatever the author does next waits for it, as for any typed text. */
function keepInBox({ step, chapter }: Question, text: string) {
  const saved = lastSave.then(() => commands.keepReply(step, chapter, text, null)).then(() => undefined, toastFault);
  const holder = { settle: () => saved, leave: () => saved };
  reportSaveState(holder, 'saving');
  lastSave = saved.then(() => reportSaveState(holder, 'saved'));
  return saved;
}

function isForField(target: EventTarget | null, pasted: string) {
  // A reply may be put together from several pastes.
  if (target instanceof HTMLTextAreaElement)
    return target.selectionEnd - target.selectionStart < target.value.trim().length;
  return target instanceof HTMLInputElement && !pasted.trim().includes('\n') && pasted.length < LONGEST_REMARK;
}

/** Takes a reply as it is pasted, anywhere in the dialog. What is not taken stays in the book. */
export function useReply<Outcome>(question: Question, { take, onTaken, onOffer, enabled }: Options<Outcome>) {
  const { step, chapter } = question;
  const kept = useCommand('keptReplies', [step, chapter]).data ?? [];
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed ?? kept.find(({ why }) => !why)?.text ?? '';

  function type(text: string) {
    setTyped(text);
    void keepInBox(question, text);
  }

  /** `displaced` was in the box before, and comes back if the reply is turned down. */
  async function takeOrKeep({ reply, displaced }: { reply: string; displaced: string }) {
    const outcome = await take(reply).catch(async (error: unknown) => {
      await commands.keepReply(step, chapter, reply, asFault(error)).then(() => type(displaced), toastFault);
      throw error;
    });
    setTyped('');
    await keepInBox(question, '');
    await commands.clearReplies(step, chapter).catch(toastFault);
    return outcome;
  }
  const taking = useAction(takeOrKeep, { inlineFault: true, onDone: onTaken });

  function offer(reply: string) {
    if (!reply.trim() || taking.busy) return;
    type(reply);
    onOffer?.();
    taking.run({ reply, displaced: reply === text ? '' : text });
  }

  useWindowEvents(
    ['paste'],
    (event) => {
      const pasted = event.clipboardData?.getData('text/plain') ?? '';
      if (isForField(event.target, pasted)) return;
      event.preventDefault();
      event.stopPropagation();
      offer(pasted);
    },
    enabled,
  );

  const { busy, error, reset } = taking;
  return { question, text, type, offer, busy, error, reset, turnedDown: kept.filter(({ why }) => why) };
}
