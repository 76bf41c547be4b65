import { Copy } from 'lucide-react';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import type { Edited } from '@/bindings';
import { Button, Dialog, Notice } from '@/shared/components';
import { commands, copyText, toast, toastFault, useAction } from '@/shared/shell';
import { flushAll } from '@/shared/shell/unsaved';
import { useManuscript } from '@/editor/manuscript';
import { DiffCounts, DiffView } from '@/features/history/DiffView';
import { aimOf, locate } from './anchor';
import styles from './Drafting.module.css';
import { Incomplete } from './Incomplete';
import { Trimmed } from './Outcomes';
import { t } from './words';

interface Props {
  edited: Edited;
  onAgain: () => void;
  onClose: () => void;
}

export const PassageGone = () => (
  <Notice tone="accent" title={t.passageGone}>
    {t.passageGoneAdvice}
  </Notice>
);

/** A new text as a diff. It waits until it is discarded, or enters the manuscript as one step of its undo. */
export function RewriteDialog({ edited, onAgain, onClose }: Props) {
  const { id, anchor, finding, text, diff, trimmed, incomplete } = edited;
  const manuscript = useManuscript();
  const [refused, setRefused] = useState(false);
  const discard = useAction(() => commands.discardKept(id), { onDone: onClose });
  const aim = aimOf(anchor, finding);
  const isGone = refused || !locate(manuscript.text(), anchor);

  function accept() {
    const span = locate(manuscript.text(), anchor);
    if (!span) {
      setRefused(true);
      return;
    }
    // The text box must be able to take the focus.
    flushSync(onClose);
    const undo = manuscript.putGenerated(span, text, diff.added);
    toast(t.edited, { label: t.undo, run: undo });
    flushAll()
      .then(() => commands.discardKept(id))
      .catch(toastFault);
  }

  const actions = (
    <>
      <Button variant="ghost" icon={Copy} onClick={() => copyText(text, t.copied)}>
        {t.copyText}
      </Button>
      <Button busy={discard.busy} onClick={() => discard.run()}>
        {t.discard}
      </Button>
      <Button disabled={isGone} onClick={onAgain}>
        {t.again}
      </Button>
      <Button variant="primary" disabled={isGone} onClick={accept}>
        {t.accept}
      </Button>
    </>
  );
  const lead = aim === 'continue' ? [{ kind: 'same' as const, text: anchor.lead }] : [];
  return (
    <Dialog
      size="large"
      aside={<DiffCounts diff={diff} />}
      title={t[`${aim}Title`]}
      description={finding.replaceAll('\n', ' · ')}
      {...{ actions, onClose }}
    >
      {isGone && <PassageGone />}
      <Incomplete why={incomplete} />
      <Trimmed lines={trimmed} />
      <div tabIndex={0} className={styles.page}>
        <DiffView diff={{ parts: [...lead, ...diff.parts] }} />
      </div>
    </Dialog>
  );
}
