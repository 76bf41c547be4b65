import { FolderOpen } from 'lucide-react';
import type { VerifyStage } from '@/bindings';
import { Button } from '@/shared/components';
import { commands, useAction, useCommand } from '@/shared/shell';
import { knownAnswer } from '@/shared/shell/queries';
import { ModelDialog } from '@/features/drafting/ModelDialog';
import { t } from './words';

interface Props {
  chapter: number;
  /** Hears what verifying the chapter still needs. */
  onFiled: (stage: VerifyStage | null) => void;
  onClose: () => void;
}

export function ReadingDialog({ chapter, onFiled, onClose }: Props) {
  const prompt = useCommand('readingPrompt', [chapter]);
  // Kept live, so that it is fresh when the reading has been filed.
  useCommand('slips', [chapter]);
  return (
    <ModelDialog<unknown>
      kind="read"
      title={t.askReading}
      description={t.readingText}
      {...{ prompt, onClose }}
      service={{ label: t.read, ask: (job) => commands.readChapter(job, chapter) }}
      paste={{
        label: t.useReading,
        take: (reply) => commands.fileReading(chapter, reply),
        source: (setReply) => <FromFile onText={setReply} />,
      }}
      onDone={() => onFiled(knownAnswer('slips', [chapter])?.verified ?? null)}
    />
  );
}

function FromFile({ onText }: { onText: (text: string) => void }) {
  const choose = useAction(() => commands.chooseReading(t.loadReading), {
    onDone: (text) => text !== null && onText(text),
  });
  return (
    <Button icon={FolderOpen} busy={choose.busy} onClick={() => choose.run()}>
      {t.fromFile}
    </Button>
  );
}
