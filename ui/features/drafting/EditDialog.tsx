import { useState } from 'react';
import type { Anchor, Edited, EditRequest } from '@/bindings';
import { TextField } from '@/shared/components';
import { commands, useCommand } from '@/shared/shell';
import { useManuscript } from '@/editor/manuscript';
import { aimOf, locate } from './anchor';
import styles from './Drafting.module.css';
import { ModelDialog } from './ModelDialog';
import { PassageGone, RewriteDialog } from './RewriteDialog';
import { t } from './words';

interface Props {
  chapter: number;
  anchor: Anchor;
  finding: string;
  /** A new text that has been waiting, which is shown first. */
  waiting?: Edited;
  onClose: () => void;
}

/** Asks a model to continue, rewrite or mend. */
export function EditDialog({ chapter, anchor, finding, waiting, onClose }: Props) {
  const manuscript = useManuscript();
  const [instruction, setInstruction] = useState('');
  const [edited, setEdited] = useState(waiting ?? null);
  const aim = aimOf(anchor, finding);
  const span = locate(manuscript.text(), anchor);
  const request: EditRequest = { span: span ?? { from: 0, to: 0 }, finding, instruction };
  const prompt = useCommand('editPrompt', [chapter, request], { enabled: !!span && !edited, keepPrevious: true });

  if (edited) return <RewriteDialog edited={edited} onAgain={() => setEdited(null)} onClose={onClose} />;
  return (
    <ModelDialog
      kind="edit"
      step="editing"
      title={t[`${aim}Title`]}
      description={finding.replaceAll('\n', ' · ')}
      blocked={!span}
      {...{ chapter, prompt, onClose }}
      service={{ label: t[aim], ask: (job) => commands.editByModel(job, chapter, request) }}
      paste={{ label: t.compare, take: (reply) => commands.pasteEdit(chapter, request, reply) }}
      onDone={setEdited}
    >
      {!span && <PassageGone />}
      <blockquote lang="zh-CN" className={styles.passage} data-cursor={!anchor.passage}>
        {(anchor.passage || anchor.lead).replace(/\s*\n\s*/g, '\n').trim()}
      </blockquote>
      {finding && <p className={styles.note}>{t.mendElsewhere}</p>}
      <TextField label={t.instruction} placeholder={t[`${aim}Hint`]} value={instruction} onChange={setInstruction} />
    </ModelDialog>
  );
}
