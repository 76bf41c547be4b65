import type { ReactNode } from 'react';
import type { ChangeId, KeptReply } from '@/bindings';
import { Button, Notice, type Tone } from '@/shared/components';
import { commands, useAction } from '@/shared/shell';
import { revert } from '@/shared/shell/undo';
import { Disclosure, Verbatim } from './Disclosure';
import styles from './Drafting.module.css';
import type { Reply } from './useReply';
import { t } from './words';

/** A reply that has just become part of the book. */
export interface Taken {
  news: string;
  change: ChangeId | null;
  trimmed?: string[];
}

export function TakenNotice(props: Taken & { tone?: Tone; onUndo: () => void; children?: ReactNode }) {
  const { news, change, trimmed = [], tone = 'good', onUndo, children } = props;
  function undo(change: ChangeId) {
    revert(change);
    onUndo();
  }
  const action = change !== null && (
    <Button size="small" onClick={() => undo(change)}>
      {t.undo}
    </Button>
  );
  return (
    <Notice tone={tone} title={news} action={action}>
      {children}
      <Trimmed lines={trimmed} />
    </Notice>
  );
}

/** What was left out of a reply as talk, for the author to check. */
export const Trimmed = ({ lines, title = t.trimmed }: { lines: string[]; title?: (count: number) => string }) =>
  lines.length > 0 && (
    <Disclosure title={title(lines.length)}>
      <Verbatim label={title(lines.length)} text={lines.join('\n')} />
    </Disclosure>
  );

/** The replies that were not taken, each with its reason. One can go back into the box, to be mended. */
export function TurnedDown({ reply, onMend }: { reply: Reply; onMend?: () => void }) {
  const discard = useAction(commands.discardKept);
  function mend({ text }: KeptReply) {
    reply.type(text);
    onMend?.();
  }
  if (reply.turnedDown.length === 0) return null;
  return (
    <Disclosure title={t.turnedDown(reply.turnedDown.length)}>
      {reply.turnedDown.map((kept) => (
        <div key={kept.id} className={styles.kept}>
          <div className={styles.line}>
            <p>{kept.why && t.say(kept.why.message)}</p>
            <Button variant="ghost" size="small" disabled={reply.text.trim() !== ''} onClick={() => mend(kept)}>
              {t.mendReply}
            </Button>
            <Button variant="ghost" size="small" onClick={() => discard.run(kept.id)}>
              {t.discard}
            </Button>
          </div>
          <Verbatim label={t.keptReply} text={kept.text} />
        </div>
      ))}
    </Disclosure>
  );
}
