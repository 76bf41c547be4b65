import { FolderOpen } from 'lucide-react';
import { useState } from 'react';
import { Button, Dialog, FaultNotice, TextArea } from '../../components';
import { commands, useAction } from '../../shell';
import { useWords } from '../../words';
import { words } from './words';

interface Props {
  chapter: number;
  onFiled: () => void;
  onClose: () => void;
}

export function ReadingDialog({ chapter, onFiled, onClose }: Props) {
  const t = useWords(words);
  const [reply, setReply] = useState('');
  const choose = useAction(() => commands.chooseReading(t.loadReading), { onDone: (text) => setReply(text ?? reply) });
  const file = useAction(() => commands.fileReading(chapter, reply), {
    inlineFault: true,
    onDone: () => {
      onFiled();
      onClose();
    },
  });
  return (
    <Dialog
      size="medium"
      title={t.loadReading}
      description={t.readingText}
      onClose={onClose}
      onSubmit={() => file.run()}
      actions={
        <>
          <Button icon={FolderOpen} busy={choose.busy} onClick={() => choose.run()}>
            {t.fromFile}
          </Button>
          <Button variant="primary" type="submit" disabled={!reply.trim()} busy={file.busy}>
            {t.useReading}
          </Button>
        </>
      }
    >
      <TextArea bare rows={10} label={t.reading} value={reply} onChange={setReply} />
      <FaultNotice error={file.error} />
    </Dialog>
  );
}
