import { useState } from 'react';
import type { Done, Drafted } from '@/bindings';
import { NumberField } from '@/shared/components';
import { commands, offerUndo, toast, useCommand } from '@/shared/shell';
import styles from './Drafting.module.css';
import { ModelDialog, type Route } from './ModelDialog';
import { type Taken, Trimmed } from './Outcomes';
import { t } from './words';

interface Props {
  chapter: number;
  written?: boolean;
  /** The unfinished candidate to go on with. */
  continues?: string | null;
  route?: Route;
  /** Shows the draft that has become a candidate. Without it, a toast tells of it. */
  onCandidate?: () => void;
  /** Goes on from a pasted draft that is now the chapter. Without it, a toast tells of it. */
  onPasted?: (taken: Taken) => void;
  onClose: () => void;
}

export function DraftDialog({ chapter, written, continues = null, route, onCandidate, onPasted, onClose }: Props) {
  const [typed, setTyped] = useState<number | null>(null);
  const length = typed === 0 ? null : typed;
  const target = useCommand('status', []).data?.targets.chapter_length;
  const prompt = useCommand('draftPrompt', [chapter, length, continues], { keepPrevious: true });
  const trimmed = useCommand('trimmedLines', [chapter]).data ?? [];

  function done({ value: { candidate, length, trimmed }, change }: Done<Drafted>, route: Route) {
    const news = t.drafted(t.length(length));
    if (candidate !== null && onCandidate) onCandidate();
    else if (candidate === null && route === 'paste' && onPasted) onPasted({ news, change, trimmed });
    else {
      if (candidate === null) offerUndo(news, change);
      else toast(t.becameCandidate(t.chapter(chapter)));
      onClose();
    }
  }

  return (
    <ModelDialog
      kind="draft"
      step="drafting"
      title={(continues ? t.resumeTitle : t.draftTitle)(t.chapter(chapter))}
      description={continues ? t.resumeText : written ? t.draftOverText : t.draftText}
      {...{ chapter, prompt, route, onClose }}
      service={{
        label: continues ? t.resume : t.draft,
        ask: (job) => commands.draftChapter(job, chapter, length, continues),
      }}
      paste={{ label: t.takeDraft, take: (reply) => commands.pasteDraft(chapter, length, continues, reply) }}
      onDone={done}
    >
      {written && <Trimmed lines={trimmed} title={t.trimmedBefore} />}
      <div className={styles.length}>
        <NumberField
          label={t.wanted}
          placeholder={continues ? t.wantedAsBefore : target ? t.wantedHint(target) : undefined}
          value={typed}
          onChange={setTyped}
        />
      </div>
    </ModelDialog>
  );
}
