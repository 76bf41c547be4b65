import { FolderOpen } from 'lucide-react';
import { useState } from 'react';
import type { ChangeId } from '@/bindings';
import { Button } from '@/shared/components';
import { commands, offerUndo, useAction, useCommand } from '@/shared/shell';
import { knownAnswer } from '@/shared/shell/queries';
import { ModelDialog, type Route } from '@/features/drafting/ModelDialog';
import type { Taken } from '@/features/drafting/Outcomes';
import { VerifyDialog } from '@/features/verify/VerifyDialog';
import { t } from './words';

interface Props {
  chapter: number;
  route?: Route;
  /** The draft that was just pasted. */
  after?: Taken;
  onFiled?: () => void;
  onClose: () => void;
}

/** Has a chapter read, and goes on to verifying it if the reading leaves claims to be judged. */
export function ReadingDialog({ chapter, route, after, onFiled, onClose }: Props) {
  const [filed, setFiled] = useState<{ taken: Taken; route: Route } | null>(null);
  const prompt = useCommand('readingPrompt', [chapter], { enabled: !filed });
  // Kept live, so that it is fresh when the reading has been filed.
  useCommand('slips', [chapter]);

  function onDone(change: ChangeId | null, route: Route) {
    onFiled?.();
    if (knownAnswer('slips', [chapter])?.verified === 'listed') {
      setFiled({ taken: { news: t.filed, change }, route });
      return;
    }
    if (change !== null) offerUndo(t.filed, change);
    onClose();
  }

  if (filed) return <VerifyDialog chapter={chapter} route={filed.route} after={filed.taken} onClose={onClose} />;
  return (
    <ModelDialog<ChangeId | null>
      kind="read"
      step="reading"
      title={t.title(t.chapter(chapter))}
      description={t.description}
      {...{ chapter, prompt, route, after, onDone, onClose }}
      service={{ label: t.read, ask: (job) => commands.readChapter(job, chapter).then(() => null) }}
      paste={{
        label: t.use,
        take: async (reply) => (await commands.fileReading(chapter, reply)).change,
        source: (offer) => <FromFile onText={offer} />,
      }}
    />
  );
}

function FromFile({ onText }: { onText: (text: string) => void }) {
  const choose = useAction(() => commands.chooseReading(t.load), {
    onDone: (text) => text !== null && onText(text),
  });
  return (
    <Button icon={FolderOpen} busy={choose.busy} onClick={() => choose.run()}>
      {t.fromFile}
    </Button>
  );
}
