import type { UseQueryResult } from '@tanstack/react-query';
import { Sparkles, Square } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Prompt, PromptKind } from '@/bindings';
import { go } from '@/shared/book/navigation';
import { Button, Dialog, FaultNotice, Segmented, TextArea } from '@/shared/components';
import { commands, toastFault, useAction, useCommand } from '@/shared/shell';
import { askAgain } from '@/shared/shell/queries';
import { flushAll } from '@/shared/shell/unsaved';
import styles from './Drafting.module.css';
import { CopyPrompt, PromptView } from './PromptView';
import { Stream } from './Stream';
import { t } from './words';

export type Route = 'service' | 'paste';

interface Props<Outcome> {
  /** Also names the job, of which one runs at a time. Another kind is another question, with an empty reply. */
  kind: PromptKind;
  title: string;
  description?: string;
  prompt: UseQueryResult<Prompt, unknown>;
  /** True while something the author gave cannot be used. */
  blocked?: boolean;
  /** The way that is chosen at first, if there is a service. */
  route?: Route;
  service: { label: string; ask: (job: string) => Promise<Outcome> };
  paste: {
    label: string;
    take: (reply: string) => Promise<Outcome>;
    /** Another way to come by the reply. */
    source?: (setReply: (reply: string) => void) => ReactNode;
  };
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
  /** What the author can say about the task. */
  children?: ReactNode;
}

/** One question to a model: through the chosen service or, with no set-up at all, by copy and paste. */
export function ModelDialog<Outcome>(props: Props<Outcome>) {
  const { kind, title, description, prompt, blocked = false, service, paste, onDone, onClose, children } = props;
  const models = useCommand('models', []);
  const chosen = models.data?.[kind === 'draft' || kind === 'edit' ? 'drafting' : 'reading'];
  const name = models.data?.profiles.find(({ profile }) => profile.id === chosen)?.profile.name;
  const [preferred, setPreferred] = useState(props.route ?? 'service');
  const [pasted, setPasted] = useState({ kind, text: '' });
  const reply = pasted.kind === kind ? pasted.text : '';
  const setReply = (text: string) => setPasted({ kind, text });
  const pasting = name === undefined || preferred === 'paste';
  const send = useAction(() => (pasting ? paste.take(reply) : service.ask(kind)), { inlineFault: true, onDone });
  const streaming = send.busy && !pasting;
  const ready = pasting ? reply.trim() !== '' : prompt.isSuccess && !blocked;
  const stop = () => void commands.cancelJob(kind).catch(toastFault);

  // The prompt is made from what is on disk.
  useEffect(() => void flushAll().then(() => askAgain(), toastFault), []);

  function choose(route: Route) {
    send.reset();
    setPreferred(route);
  }

  if (models.isPending) return null;
  const aside = !streaming && (
    <Button variant="ghost" className={styles.services} disabled={reply !== ''} onClick={() => go('models')}>
      {name === undefined ? t.connect : t.services}
    </Button>
  );
  const actions = streaming ? (
    <Button icon={Square} onClick={stop}>
      {t.stop}
    </Button>
  ) : (
    <>
      {pasting && paste.source?.(setReply)}
      <Button variant="primary" type="submit" icon={pasting ? undefined : Sparkles} disabled={!ready} busy={send.busy}>
        {pasting ? paste.label : service.label}
      </Button>
    </>
  );
  return (
    <Dialog
      size="large"
      {...{ title, description, aside, actions }}
      // What has arrived is paid for, so closing only stops, and shows it.
      onClose={streaming ? stop : onClose}
      onSubmit={() => ready && !send.busy && send.run()}
    >
      {streaming ? (
        <Stream job={kind} name={name} />
      ) : (
        <>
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
          <FaultNotice error={send.error ?? prompt.error ?? models.error} />
          {children}
          {pasting ? (
            <ol className={styles.steps}>
              <li>
                <div className={styles.line}>
                  <p>{t.copyStep}</p>
                  <CopyPrompt
                    busy={!blocked && prompt.isLoading}
                    text={blocked || prompt.isFetching || prompt.isError ? undefined : prompt.data?.text}
                  />
                </div>
                {prompt.isSuccess && <PromptView kind={kind} prompt={prompt.data} />}
              </li>
              <li>
                <div className={styles.line}>
                  <p>{t.pasteStep}</p>
                </div>
                <TextArea bare rows={6} lang="zh-CN" label={t.reply} value={reply} onChange={setReply} />
              </li>
            </ol>
          ) : (
            prompt.isSuccess && <PromptView kind={kind} prompt={prompt.data} />
          )}
        </>
      )}
    </Dialog>
  );
}
