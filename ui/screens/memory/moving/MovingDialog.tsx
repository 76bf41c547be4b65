import { useState } from 'react';
import type { ChapterRange, MovingPrompt } from '@/bindings';
import { stretches } from '@/shared/book/chapters';
import { Button, Choices, Dialog, FaultNotice, Notice } from '@/shared/components';
import { commands, useCommand } from '@/shared/shell';
import { perBook } from '@/shared/store';
import drafting from '@/features/drafting/Drafting.module.css';
import { TurnedDown } from '@/features/drafting/Outcomes';
import { PasteSteps, TakeReply } from '@/features/drafting/PasteSteps';
import { PromptView } from '@/features/drafting/PromptView';
import { useReply } from '@/features/drafting/useReply';
import { setMovingFirst, setMovingIn, useMovingFirst } from '@/features/memory/focus';
import { showRunForm } from '@/features/runs/focus';
import { type Batch, Kept } from './Kept';
import styles from './Moving.module.css';
import { HowFar } from './offers';
import { rangesLabel, t } from './words';

const LATEST = 20;
const SIZES = [1, 3, 5, 10, 20];
/** In characters. A whole prompt would take a second to lay out. */
const PREVIEWED = 4000;

/** These outlast the dialog. */
const [useOrder, setOrder] = perBook<'start' | 'latest'>('start');
const [useSize, setSize] = perBook(10);

function close() {
  setMovingIn(false);
  setMovingFirst(null);
}

function previewOf(prompt: MovingPrompt): MovingPrompt {
  const end = prompt.text.indexOf('\n', PREVIEWED);
  if (end < 0) return prompt;
  return { ...prompt, text: `${prompt.text.slice(0, end)}\n\n${t.restOfPrompt(prompt.text.length - end)}` };
}

/** Copy a prompt, paste its reply, and again, until every chapter is read and every digest written. */
export function MovingDialog({ written }: { written: ChapterRange | null }) {
  const { data: moving, error } = useCommand('movingIn', []);
  const wanted = useMovingFirst();
  const order = useOrder();
  const size = useSize();
  const waiting = moving?.waiting ?? [];
  const last = written?.[1] ?? 0;
  const recent = last + 1 - LATEST;
  // Once the latest chapters are read, the rest follow from the start.
  const hasOrders = waiting.some(([first]) => first < recent) && waiting.some(([, last]) => last >= recent);
  const isWantedWaiting = wanted && waiting.some(([first, last]) => first <= wanted[1] && last >= wanted[0]);
  const range: ChapterRange | null = isWantedWaiting ? wanted : hasOrders && order === 'latest' ? [recent, last] : null;
  const isDone = moving !== undefined && waiting.length + moving.digests_due === 0;
  const prompt = useCommand('movingPrompt', [{ range, size }], { enabled: !!moving && !isDone, keepPrevious: true });

  const [kept, setKept] = useState<Batch | null>(null);
  async function take(reply: string): Promise<Batch> {
    const asked = prompt.data?.chapters ?? [];
    const { value: learnt, change } = await commands.pasteMemories(reply);
    return { learnt, change, asked };
  }
  const reply = useReply(
    { step: 'remembering', chapter: null },
    { take, onTaken: setKept, onOffer: () => setKept(null), enabled: !isDone },
  );

  function handOver() {
    close();
    showRunForm('remember');
  }

  const actions = isDone ? (
    <Button variant="primary" onClick={close}>
      {t.done}
    </Button>
  ) : (
    <TakeReply reply={reply} label={t.take} />
  );
  const aside = !isDone && (
    <Button variant="ghost" className={drafting.services} onClick={handOver}>
      {t.byService}
    </Button>
  );
  const { chapters = [], digests = 0 } = prompt.data ?? {};
  const task = chapters.length > 0 ? t.copyChapters(rangesLabel(stretches(chapters))) : t.copyDigests(digests);
  return (
    <Dialog
      size="large"
      title={t.moveIn}
      description={t.description}
      {...{ actions, aside }}
      onClose={close}
      onSubmit={() => reply.offer(reply.text)}
    >
      {moving && <HowFar moving={moving} />}
      {kept && <Kept {...kept} onUndo={() => setKept(null)} />}
      <FaultNotice error={reply.error ?? error ?? (!isDone && !reply.busy && prompt.error)} />
      {isDone ? (
        <Notice tone="good" title={t.allDone}>
          {t.allDoneText}
        </Notice>
      ) : (
        <>
          {waiting.length > 0 && (
            <div className={styles.choices}>
              <small title={t.sizeHint}>{t.size}</small>
              <Choices
                label={t.size}
                options={SIZES.map((value) => ({ value, label: value }))}
                value={size}
                onChange={setSize}
              />
              {hasOrders && (
                <>
                  <small>{t.order}</small>
                  <Choices
                    label={t.order}
                    options={[
                      { value: 'start', label: t.fromStart },
                      { value: 'latest', label: t.latestFirst(LATEST) },
                    ]}
                    value={order}
                    onChange={setOrder}
                  />
                </>
              )}
            </div>
          )}
          <PasteSteps
            task={prompt.data ? task : prompt.isPending && t.preparing}
            prompt={prompt.isFetching || prompt.isError ? undefined : prompt.data?.text}
            isNext={kept !== null}
            reply={reply}
          >
            {prompt.data && <PromptView kind="remember" prompt={previewOf(prompt.data)} />}
          </PasteSteps>
          <TurnedDown reply={reply} />
        </>
      )}
    </Dialog>
  );
}
