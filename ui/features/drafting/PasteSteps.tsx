import { Check, Copy } from 'lucide-react';
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { Button, TextArea } from '@/shared/components';
import { toastFault } from '@/shared/shell';
import styles from './Drafting.module.css';
import type { Reply } from './useReply';
import { t } from './words';

interface Props {
  /** What the first step says. */
  task: ReactNode;
  /** Undefined while there is none to copy. */
  prompt: string | undefined;
  isPreparing?: boolean;
  /** It follows a reply that was just taken, so Enter copies it. */
  isNext: boolean;
  reply: Reply;
  /** Shows the prompt. */
  children?: ReactNode;
}

/** One click copies the prompt, and the box then waits for the reply. */
export function PasteSteps({ task, prompt, isPreparing, isNext, reply, children }: Props) {
  const [copied, setCopied] = useState<string | null>(null);
  // The prompt is gone for a moment whenever the book changes.
  const [latest, setLatest] = useState(prompt);
  if (prompt !== undefined && prompt !== latest) setLatest(prompt);
  const isWaiting = copied === latest;
  const button = useRef<HTMLButtonElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const isDue = isNext && prompt !== undefined && !isWaiting && reply.text === '';
  useEffect(() => {
    if (!isDue) return;
    // A dialog that has just opened moves the focus itself, a frame later.
    let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(() => button.current?.focus())));
    return () => cancelAnimationFrame(frame);
  }, [isDue]);

  function copy({ currentTarget }: MouseEvent<HTMLButtonElement>) {
    if (!prompt || !currentTarget.form?.reportValidity()) return;
    navigator.clipboard.writeText(prompt).then(() => {
      setCopied(prompt);
      box.current?.focus();
    }, toastFault);
  }

  return (
    <ol className={styles.steps}>
      <li>
        <div className={styles.line}>
          <p>{task}</p>
          <Button
            ref={button}
            variant={isWaiting || reply.text.trim() ? 'secondary' : 'primary'}
            icon={isWaiting ? Check : Copy}
            disabled={!prompt}
            busy={isPreparing}
            onClick={copy}
          >
            {isWaiting ? t.copied : t.copy}
          </Button>
        </div>
        {children}
      </li>
      <li>
        <div className={styles.line}>
          <p role="status">{isWaiting ? t.awaitingReply : t.pasteStep}</p>
        </div>
        <TextArea
          ref={box}
          bare
          rows={4}
          lang="zh-CN"
          label={t.reply}
          placeholder={t.pasteHint}
          readOnly={reply.busy}
          value={reply.text}
          onChange={reply.type}
        />
      </li>
    </ol>
  );
}

/** For a reply that was typed, or mended by hand. A pasted one needs no button. */
export const TakeReply = ({ reply, label }: { reply: Reply; label: string }) =>
  reply.text.trim() !== '' && (
    <Button variant="primary" type="submit" busy={reply.busy}>
      {label}
    </Button>
  );
