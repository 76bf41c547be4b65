import { useState } from 'react';
import type { Done, Drafted } from '@/bindings';
import { TextField } from '@/shared/components';
import { commands, offerUndo, toastFault, useCommand } from '@/shared/shell';
import styles from './Drafting.module.css';
import { ModelDialog } from './ModelDialog';
import { t } from './words';

interface Props {
  chapter: number;
  written: boolean;
  /** The unfinished candidate to go on with. */
  continues: string | null;
  onCandidate: () => void;
  onClose: () => void;
}

export function DraftDialog({ chapter, written, continues, onCandidate, onClose }: Props) {
  const [typed, setTyped] = useState('');
  const digits = typed.normalize('NFKC').replace(/[\s,字]/g, '');
  const length = /^[1-9]\d{0,5}$/.test(digits) ? Number(digits) : null;
  const blocked = digits !== '' && length === null;
  const prompt = useCommand('draftPrompt', [chapter, length, continues], { keepPrevious: true });

  function done({ value: { candidate, length, incomplete }, change }: Done<Drafted>) {
    if (candidate !== null) {
      onCandidate();
      return;
    }
    offerUndo(t.drafted(t.length(length)), change);
    if (incomplete) toastFault(incomplete);
    onClose();
  }

  return (
    <ModelDialog
      kind="draft"
      title={(continues ? t.resumeTitle : t.draftTitle)(t.chapter(chapter))}
      description={continues ? t.resumeText : written ? t.draftOverText : t.draftText}
      {...{ prompt, blocked, onClose }}
      service={{
        label: continues ? t.resume : t.draft,
        ask: (job) => commands.draftChapter(job, chapter, length, continues),
      }}
      paste={{ label: t.takeDraft, take: (reply) => commands.pasteDraft(chapter, reply, continues) }}
      onDone={done}
    >
      <TextField
        label={t.wanted}
        placeholder={t.wantedHint}
        hint={blocked ? t.notALength : undefined}
        aria-invalid={blocked}
        inputMode="numeric"
        className={styles.length}
        value={typed}
        onChange={setTyped}
      />
    </ModelDialog>
  );
}
