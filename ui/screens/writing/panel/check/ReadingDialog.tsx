import { FolderOpen } from 'lucide-react';
import { Button } from '@/shared/components';
import { commands, useAction, useCommand } from '@/shared/shell';
import { ModelDialog } from '@/features/drafting/ModelDialog';
import { t } from './words';

interface Props {
  chapter: number;
  onFiled: () => void;
  onClose: () => void;
}

export function ReadingDialog({ chapter, onFiled, onClose }: Props) {
  const prompt = useCommand('readingPrompt', [chapter]);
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
      onDone={() => {
        onFiled();
        onClose();
      }}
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
