import { Copy } from 'lucide-react';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import type { Edited, EditRequest } from '@/bindings';
import { Button, Dialog, Notice, TextField } from '@/shared/components';
import { commands, copyText, toast, useCommand } from '@/shared/shell';
import { useManuscript } from '@/editor/manuscript';
import { DiffCounts, DiffView } from '@/features/history/DiffView';
import { type Anchor, locate } from './anchor';
import styles from './Drafting.module.css';
import { Incomplete } from './Incomplete';
import { ModelDialog } from './ModelDialog';
import { t } from './words';

interface Props {
  chapter: number;
  anchor: Anchor;
  finding: string;
  onClose: () => void;
}

/** Continues, rewrites or mends. The reply is a diff, which enters the manuscript as one step of its undo. */
export function EditDialog({ chapter, anchor, finding, onClose }: Props) {
  const manuscript = useManuscript();
  const [instruction, setInstruction] = useState('');
  const [edited, setEdited] = useState<Edited | null>(null);
  const [refused, setRefused] = useState(false);
  const aim = finding ? 'mend' : anchor.passage ? 'rewrite' : 'continue';
  const description = finding.replaceAll('\n', ' · ');
  const place = () => locate(manuscript.text(), anchor);
  const span = place();
  const request: EditRequest = { span: span ?? { from: 0, to: 0 }, finding, instruction };
  const prompt = useCommand('editPrompt', [chapter, request], { enabled: span !== null, keepPrevious: true });
  const gone = (refused || !span) && (
    <Notice tone="accent" title={t.passageGone}>
      {t.passageGoneAdvice}
    </Notice>
  );

  function accept({ text, diff }: Edited) {
    const span = place();
    if (!span) {
      setRefused(true);
      return;
    }
    // The text box must be able to take the focus.
    flushSync(onClose);
    const undo = manuscript.putGenerated(span, text, diff.added);
    toast(t.edited, { label: t.undo, run: undo });
  }

  if (edited) {
    const copy = () => copyText(edited.text, t.copied);
    const actions = (
      <>
        <Button variant="ghost" icon={Copy} onClick={copy}>
          {t.copyText}
        </Button>
        <Button onClick={() => setEdited(null)}>{t.again}</Button>
        <Button variant="primary" disabled={!!gone} onClick={() => accept(edited)}>
          {t.accept}
        </Button>
      </>
    );
    const lead = aim === 'continue' ? [{ kind: 'same' as const, text: anchor.lead }] : [];
    return (
      <Dialog
        size="large"
        aside={<DiffCounts diff={edited.diff} />}
        title={t[`${aim}Title`]}
        description={description}
        {...{ actions, onClose }}
      >
        {gone}
        <Incomplete why={edited.incomplete} />
        <div tabIndex={0} className={styles.page}>
          <DiffView diff={{ parts: [...lead, ...edited.diff.parts] }} />
        </div>
      </Dialog>
    );
  }
  return (
    <ModelDialog
      kind="edit"
      title={t[`${aim}Title`]}
      description={description}
      blocked={!span}
      {...{ prompt, onClose }}
      service={{ label: t[aim], ask: (job) => commands.editByModel(job, chapter, request) }}
      paste={{ label: t.compare, take: (reply) => commands.pasteEdit(chapter, request, reply) }}
      onDone={setEdited}
    >
      {gone}
      <blockquote lang="zh-CN" className={styles.passage} data-cursor={!anchor.passage}>
        {(anchor.passage || anchor.lead).replace(/\s*\n\s*/g, '\n').trim()}
      </blockquote>
      {finding && <p className={styles.note}>{t.mendElsewhere}</p>}
      <TextField label={t.instruction} placeholder={t[`${aim}Hint`]} value={instruction} onChange={setInstruction} />
    </ModelDialog>
  );
}
