import type { UseQueryResult } from '@tanstack/react-query';
import { Sparkles, Square } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Prompt, PromptKind } from '@/bindings';
import { go } from '@/shared/book/navigation';
import { Button, Dialog, FaultNotice, Segmented } from '@/shared/components';
import { commands, toastFault, useAction, useCommand } from '@/shared/shell';
import { askAgain } from '@/shared/shell/queries';
import { flushAll } from '@/shared/shell/unsaved';
import { perBook } from '@/shared/store';
import styles from './Drafting.module.css';
import { type Taken, TakenNotice, TurnedDown } from './Outcomes';
import { PasteSteps, TakeReply } from './PasteSteps';
import { PromptView } from './PromptView';
import { Stream } from './Stream';
import { type Question, useReply } from './useReply';
import { t } from './words';

export type Route = 'service' | 'paste';

interface Props<Outcome> extends Question {
  /** Also names the job, of which one runs at a time. */
  kind: PromptKind;
  title: string;
  description?: string;
  prompt: UseQueryResult<Prompt, unknown>;
  /** True while something the author gave cannot be used. */
  blocked?: boolean;
  /** The way that is chosen at first, if not the one that the author chose last. */
  route?: Route;
  /** The reply that led to this question. Undoing it closes the dialog. */
  after?: Taken;
  service: { label: string; ask: (job: string) => Promise<Outcome> };
  paste: {
    label: string;
    take: (reply: string) => Promise<Outcome>;
    /** Another way to come by the reply. */
    source?: (offer: (reply: string) => void) => ReactNode;
  };
  onDone: (outcome: Outcome, route: Route) => void;
  onClose: () => void;
  /** What the author can say about the task. */
  children?: ReactNode;
}

const [useLastRoute, setLastRoute] = perBook<Route>('service');

/** One question to a model: through the chosen service or, with no set-up at all, by copy and paste. */
export function ModelDialog<Outcome>(props: Props<Outcome>) {
  const {
    kind,
    step,
    chapter,
    title,
    description,
    prompt,
    blocked = false,
    after,
    service,
    paste,
    onDone,
    onClose,
  } = props;
  const models = useCommand('models', []);
  const chosen = models.data?.[kind === 'draft' || kind === 'edit' ? 'drafting' : 'reading'];
  const name = models.data?.profiles.find(({ profile }) => profile.id === chosen)?.profile.name;
  const lastRoute = useLastRoute();
  const [preferred, setPreferred] = useState(props.route ?? lastRoute);
  const pasting = name === undefined || preferred === 'paste';
  const send = useAction(() => service.ask(kind), {
    inlineFault: true,
    onDone: (outcome) => onDone(outcome, 'service'),
  });
  const reply = useReply(
    { step, chapter },
    {
      take: paste.take,
      onTaken: (outcome) => onDone(outcome, 'paste'),
      onOffer: turnToPaste,
      enabled: !send.busy && !blocked,
    },
  );
  const canSend = prompt.isSuccess && !blocked;
  const stop = () => void commands.cancelJob(kind).catch(toastFault);

  // The prompt is made from what is on disk.
  useEffect(() => void flushAll().then(() => askAgain(), toastFault), []);

  function turnToPaste() {
    send.reset();
    setPreferred('paste');
  }

  function choose(route: Route) {
    send.reset();
    reply.reset();
    setPreferred(route);
    setLastRoute(route);
  }

  function submit() {
    if (blocked) return;
    if (pasting) reply.offer(reply.text);
    else if (canSend) send.run();
  }

  if (models.isPending) return null;
  if (send.busy) {
    const actions = (
      <Button icon={Square} onClick={stop}>
        {t.stop}
      </Button>
    );
    return (
      // What has arrived is paid for, so closing only stops, and shows it.
      <Dialog size="large" {...{ title, description, actions }} onClose={stop}>
        <Stream job={kind} name={name ?? ''} />
      </Dialog>
    );
  }

  const aside = (
    <Button variant="ghost" className={styles.services} onClick={() => go('models')}>
      {name === undefined ? t.connect : t.services}
    </Button>
  );
  const actions = pasting ? (
    <>
      {paste.source?.(reply.offer)}
      <TakeReply reply={reply} label={paste.label} />
    </>
  ) : (
    <Button variant="primary" type="submit" icon={Sparkles} disabled={!canSend}>
      {service.label}
    </Button>
  );
  const view = prompt.isSuccess && <PromptView kind={kind} prompt={prompt.data} />;
  return (
    <Dialog size="large" {...{ title, description, aside, actions, onClose }} onSubmit={submit}>
      {after && <TakenNotice {...after} onUndo={onClose} />}
      {name !== undefined && (
        <Segmented<Route>
          label={t.route}
          value={preferred}
          options={[
            { value: 'service', label: t.byService(name) },
            { value: 'paste', label: t.byPaste },
          ]}
          onChange={choose}
        />
      )}
      <FaultNotice error={send.error ?? reply.error ?? prompt.error ?? models.error} />
      {props.children}
      {pasting ? (
        <PasteSteps
          task={t.copyStep}
          prompt={canSend && !prompt.isFetching ? prompt.data.text : undefined}
          isPreparing={!blocked && prompt.isLoading}
          isNext={after !== undefined}
          reply={reply}
        >
          {view}
        </PasteSteps>
      ) : (
        view
      )}
      <TurnedDown reply={reply} onMend={turnToPaste} />
    </Dialog>
  );
}
