import { BookCheck, PencilLine } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useCallback, useState } from 'react';
import type { ChapterRow } from '@/bindings';
import { keyId } from '@/shared/book/chapters';
import { isImeKey } from '@/shared/components';
import { commands } from '@/shared/shell';
import { AskPublished } from './AskPublished';
import styles from './Serial.module.css';
import { t } from './words';

function wouldEdit(event: KeyboardEvent) {
  if (event.ctrlKey || event.metaKey) return /^([vxyz]|backspace|delete)$/i.test(event.key);
  return event.key.length === 1 || ['Enter', 'Backspace', 'Delete'].includes(event.key) || isImeKey(event);
}

const isIn = ({ target }: SyntheticEvent, selector: string) => target instanceof Element && !!target.closest(selector);

/** A published chapter is locked until the author agrees to edit it, once per visit. */
export function useLock(row: ChapterRow) {
  const [allowed, setAllowed] = useState<string | null>(null);
  const id = keyId(row.key);
  if (allowed !== null && (allowed !== id || !row.published)) setAllowed(null);
  return { locked: row.published && allowed !== id, unlock: useCallback(() => setAllowed(id), [id]) };
}

interface Props {
  row: ChapterRow;
  locked: boolean;
  onUnlock: () => void;
  /** Given a line for under the title that says why the text is read-only. */
  children: (status: ReactNode) => ReactNode;
}

/** Around a chapter's editor: notes what is pasted, and asks before a published chapter is edited. */
export function EditGuard({ row, locked, onUnlock, children }: Props) {
  const [asking, setAsking] = useState(false);

  function attempt(event: SyntheticEvent) {
    if (!locked || !isIn(event, 'textarea, .cm-editor')) return;
    event.preventDefault();
    event.stopPropagation();
    setAsking(true);
  }

  function bring(event: SyntheticEvent, data: DataTransfer) {
    attempt(event);
    if (locked || !isIn(event, 'textarea, .cm-editor') || isIn(event, 'header')) return;
    commands.countSave([], data.getData('text/plain').match(/\S/gu)?.length ?? 0).catch(console.error);
  }

  const Icon = locked ? BookCheck : PencilLine;
  const status = row.published && (
    <button type="button" className={styles.lock} disabled={!locked} onClick={() => setAsking(true)}>
      <Icon size={13} />
      {locked ? t.locked : t.unlocked}
    </button>
  );
  return (
    <>
      <div
        className={styles.watched}
        onKeyDownCapture={(event) => locked && wouldEdit(event) && attempt(event)}
        onCompositionStartCapture={attempt}
        onCutCapture={attempt}
        onPasteCapture={(event) => bring(event, event.clipboardData)}
        onDropCapture={(event) => bring(event, event.dataTransfer)}
      >
        {children(status)}
      </div>
      {asking && <AskPublished onAgree={onUnlock} onClose={() => setAsking(false)} />}
    </>
  );
}
