import { Check, ChevronRight, Copy, FilePen } from 'lucide-react';
import { useState } from 'react';
import type { Prompt, PromptKind } from '@/bindings';
import { Button } from '@/shared/components';
import { commands, toastFault, useAction } from '@/shared/shell';
import styles from './Drafting.module.css';
import { t } from './words';

/** Exactly what the model will be given. */
export function PromptView({ kind, prompt }: { kind: PromptKind; prompt: Prompt }) {
  const [path, setPath] = useState<string | null>(null);
  const own = useAction(() => commands.ownTemplate(kind), { onDone: setPath });
  return (
    <details className={styles.prompt}>
      <summary>
        <ChevronRight size={14} />
        {t.whatIsSent}
        <small>{t.tokens(prompt.tokens)}</small>
      </summary>
      <pre lang="zh-CN" aria-label={t.prompt} tabIndex={0}>
        {prompt.text}
      </pre>
      {path ? (
        <p role="status">{t.templateAt(path)}</p>
      ) : (
        <Button variant="ghost" size="small" icon={FilePen} busy={own.busy} onClick={() => own.run()}>
          {t.ownTemplate}
        </Button>
      )}
    </details>
  );
}

/** Says “copied” only for as long as the prompt is the one that was copied. */
export function CopyPrompt({ text, busy }: { text: string | undefined; busy?: boolean }) {
  const [copied, setCopied] = useState<string | null>(null);
  const copy = (text: string) => void navigator.clipboard.writeText(text).then(() => setCopied(text), toastFault);
  return (
    <Button icon={copied === text ? Check : Copy} disabled={!text} busy={busy} onClick={() => text && copy(text)}>
      {copied === text ? t.copied : t.copy}
    </Button>
  );
}
