import { FilePen } from 'lucide-react';
import { useState } from 'react';
import type { Prompt, PromptKind } from '@/bindings';
import { Button } from '@/shared/components';
import { commands, useAction } from '@/shared/shell';
import { Disclosure, Verbatim } from './Disclosure';
import { t } from './words';

/** Exactly what the model will be given. */
export function PromptView({ kind, prompt }: { kind: PromptKind; prompt: Prompt }) {
  const [path, setPath] = useState<string | null>(null);
  const own = useAction(() => commands.ownTemplate(kind), { onDone: setPath });
  return (
    <Disclosure title={t.whatIsSent} detail={t.tokens(prompt.tokens)}>
      <Verbatim label={t.prompt} text={prompt.text} />
      {path ? (
        <p role="status">{t.templateAt(path)}</p>
      ) : (
        <Button variant="ghost" size="small" icon={FilePen} busy={own.busy} onClick={() => own.run()}>
          {t.ownTemplate}
        </Button>
      )}
    </Disclosure>
  );
}
