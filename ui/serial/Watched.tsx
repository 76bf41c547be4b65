import { BookCheck, PencilLine } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useState } from 'react';
import type { ChapterRow } from '../bindings';
import { isImeKey } from '../components';
import { useWords } from '../words';
import { keyId } from '../writing/chapters';
import { AskPublished } from './AskPublished';
import { notePaste } from './pasted';
import styles from './Serial.module.css';
import { words } from './words';

function wouldEdit(event: KeyboardEvent) {
  if (event.ctrlKey || event.metaKey) return /^([vxyz]|backspace|delete)$/i.test(event.key);
  return event.key.length === 1 || ['Enter', 'Backspace', 'Delete'].includes(event.key) || isImeKey(event);
}

const isIn = ({ target }: SyntheticEvent, selector: string) => target instanceof Element && !!target.closest(selector);

interface Props {
  row: ChapterRow;
  onUnlock: () => void;
  /** Given whether the text is read-only, and a line for under the title that says why. */
  children: (locked: boolean, status: ReactNode) => ReactNode;
}

/** Around a chapter's editor: notes what is pasted, and asks before a published chapter is edited, once per visit. */
export function Watched({ row, onUnlock, children }: Props) {
  const t = useWords(words);
  const [asking, setAsking] = useState(false);
  const [allowed, setAllowed] = useState<string | null>(null);
  const id = keyId(row.key);
  if (allowed !== null && (allowed !== id || !row.published)) setAllowed(null);
  const locked = row.published && allowed !== id;

  function attempt(event: SyntheticEvent) {
    if (!locked || !isIn(event, 'textarea, .cm-editor')) return;
    event.preventDefault();
    event.stopPropagation();
    setAsking(true);
  }

  function bring(event: SyntheticEvent, data: DataTransfer) {
    attempt(event);
    if (!locked && isIn(event, 'textarea, .cm-editor') && !isIn(event, 'header'))
      notePaste(row.key, data.getData('text/plain'));
  }

  function allow() {
    setAllowed(id);
    onUnlock();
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
        {children(locked, status)}
      </div>
      {asking && <AskPublished about="askEdit" onAgree={allow} onClose={() => setAsking(false)} />}
    </>
  );
}
