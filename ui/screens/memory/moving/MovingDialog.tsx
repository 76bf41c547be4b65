import { useEffect, useRef, useState } from 'react';
import type { ChapterRange, Learnt, MovingPrompt } from '@/bindings';
import { stretches } from '@/shared/book/chapters';
import { Button, Choices, Dialog, FaultNotice, Notice, TextArea } from '@/shared/components';
import { commands, useCommand, useUndoable } from '@/shared/shell';
import { perBook } from '@/shared/store';
import drafting from '@/features/drafting/Drafting.module.css';
import { CopyPrompt, PromptView } from '@/features/drafting/PromptView';
import { t as pasting } from '@/features/drafting/words';
import { setMovingIn } from '@/features/memory/focus';
import { showRunForm } from '@/features/runs/focus';
import { Kept } from './Kept';
import styles from './Moving.module.css';
import { HowFar } from './offers';
import { rangesLabel, t } from './words';

const LATEST = 20;
const SIZES = [1, 3, 5, 10, 20];
/** In characters. A whole prompt would take a second to lay out. */
const PREVIEWED = 4000;

/** These outlast the dialog, so that closing it loses nothing. */
const [useReply, setReply] = perBook('');
const [useOrder, setOrder] = perBook<'start' | 'latest'>('start');
const [useSize, setSize] = perBook(10);

const close = () => setMovingIn(false);

function previewOf(prompt: MovingPrompt): MovingPrompt {
  const end = prompt.text.indexOf('\n', PREVIEWED);
  if (end < 0) return prompt;
  return { ...prompt, text: `${prompt.text.slice(0, end)}\n\n${t.restOfPrompt(prompt.text.length - end)}` };
}

/** Copy a prompt, paste its reply, and again, until every chapter is read and every digest written. */
export function MovingDialog({ written }: { written: ChapterRange | null }) {
  const { data: moving, error } = useCommand('movingIn', []);
  const reply = useReply();
  const order = useOrder();
  const size = useSize();
  const waiting = moving?.waiting ?? [];
  const last = written?.[1] ?? 0;
  const recent = last + 1 - LATEST;
  // Once the latest chapters are read, the rest follow from the start.
  const hasOrders = waiting.some(([first]) => first < recent) && waiting.some(([, last]) => last >= recent);
  const range: ChapterRange | null = hasOrders && order === 'latest' ? [recent, last] : null;
  const isDone = moving !== undefined && waiting.length + moving.digests_due === 0;
  const prompt = useCommand('movingPrompt', [{ range, size }], { enabled: !!moving && !isDone, keepPrevious: true });

  const [kept, setKept] = useState<{ learnt: Learnt; asked: number[] } | null>(null);
  const next = prompt.isFetching || prompt.isError ? undefined : prompt.data?.text;
  const copyStep = useRef<HTMLDivElement>(null);
  const isNextReady = kept !== null && next !== undefined && reply === '';
  useEffect(() => {
    if (isNextReady) copyStep.current?.querySelector('button')?.focus();
  }, [isNextReady]);

  const take = useUndoable<Learnt, number[]>(() => commands.pasteMemories(reply), {
    inlineFault: true,
    undoable: () => null,
    onDone: (learnt, asked) => {
      setKept({ learnt, asked });
      setReply('');
    },
  });
  function submit() {
    if (!reply.trim() || take.busy) return;
    setKept(null);
    take.run(prompt.data?.chapters ?? []);
  }
  function handOver() {
    close();
    showRunForm('remember');
  }

  const actions = isDone ? (
    <Button variant="primary" onClick={close}>
      {t.done}
    </Button>
  ) : (
    <Button variant="primary" type="submit" disabled={!reply.trim()} busy={take.busy}>
      {t.take}
    </Button>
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
      onSubmit={submit}
    >
      {moving && <HowFar moving={moving} />}
      {kept && <Kept {...kept} />}
      <FaultNotice error={take.error ?? error ?? (!isDone && !take.busy && prompt.error)} />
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
          <ol className={drafting.steps}>
            <li>
              <div ref={copyStep} className={drafting.line}>
                <p>{prompt.data ? task : prompt.isPending && t.preparing}</p>
                <CopyPrompt text={next} />
              </div>
              {prompt.data && <PromptView kind="remember" prompt={previewOf(prompt.data)} />}
            </li>
            <li>
              <div className={drafting.line}>
                <p>{pasting.pasteStep}</p>
              </div>
              <TextArea
                bare
                rows={4}
                lang="zh-CN"
                label={pasting.reply}
                readOnly={take.busy}
                value={reply}
                onChange={setReply}
              />
            </li>
          </ol>
        </>
      )}
    </Dialog>
  );
}
