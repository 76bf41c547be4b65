import { BookMarked, History } from 'lucide-react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import type { Decision, Done, ReviewTerms, Strength } from '@/bindings';
import { Actions, Button, Choices, showDialog } from '@/shared/components';
import { useOffer } from '@/shared/offers';
import { commands, useUndoable } from '@/shared/shell';
import type { TextSelection } from '@/editor';
import { useManuscript } from '@/editor/manuscript';
import { RewriteOffer } from '@/features/drafting/offers';
import { FactDialog } from '@/features/memory/FactDialog';
import { hasWords } from '@/features/recall/hasWords';
import { terms } from '@/features/review/terms';
import { Faint } from '../parts/parts';
import { ChangeDialog, type Said, ThreadDialog } from './dialogs';
import { Earlier } from './Earlier';
import styles from './Selection.module.css';
import { t } from './words';

const KINDS = ['hook', 'payoff', 'cool_point', 'thread', 'change', 'question'] as const;
const DIALOGS = { thread: ThreadDialog, change: ChangeDialog };

/** The bar's greatest height: with less room than this above the selection, it goes below. */
const ROOM = 150;

type Kind = (typeof KINDS)[number];
type Asked = keyof typeof DIALOGS;
type Term<Of extends keyof ReviewTerms> = ReviewTerms[Of][number]['value'];

interface Props {
  chapter: number;
  /** False for a chapter that needs no review. Its passages can still be looked up, and noted as facts. */
  inReview: boolean;
}

/** Lets the author say what the selected passage is, and see what the book said before. */
export function SelectionBar({ chapter, inReview }: Props) {
  const { selection, reveal } = useManuscript();
  const [asking, setAsking] = useState<{ kind: Asked | 'earlier'; passage: TextSelection } | null>(null);
  const note = useUndoable(
    (input: { decision: Said; passage: TextSelection }): Promise<Done<unknown>> => {
      const said = input.decision;
      return said.decision === 'plant' ? commands.plantThread(chapter, said.thread) : commands.decide(chapter, said);
    },
    {
      undoable: () => t.noted,
      onDone: (_, { passage }) => {
        setAsking(null);
        reveal(passage.span);
      },
    },
  );
  const worded = selection && hasWords(selection.text) ? selection : null;
  const onEarlier = () => worded && setAsking({ kind: 'earlier', passage: worded });
  const onFact = () => worded && showDialog(FactDialog, { chapter, quote: worded.text.trim() });
  useOffer(
    { id: 'earlier', words: t.pairs.askEarlier, icon: History, when: worded !== null, run: onEarlier },
    { id: 'fact', words: t.pairs.askFact, icon: BookMarked, when: worded !== null, run: onFact },
  );
  if (asking) {
    const { kind, passage } = asking;
    if (kind === 'earlier') return <Earlier chapter={chapter} passage={passage} onClose={() => setAsking(null)} />;
    const Ask = DIALOGS[kind];
    return (
      <Ask
        quote={passage.text.trim()}
        busy={note.busy}
        onDecide={(decision) => note.run({ decision, passage })}
        onClose={() => setAsking(null)}
      />
    );
  }
  if (!selection?.text.trim() || selection.rect.bottom < 0 || selection.rect.top > innerHeight) return null;
  return createPortal(
    <Bar
      key={`${selection.span.from} ${selection.span.to}`}
      {...{ selection, inReview, onEarlier, onFact }}
      onAsk={(kind) => setAsking({ kind, passage: selection })}
      onDecide={(decision) => note.run({ decision, passage: selection })}
    />,
    document.body,
  );
}

interface BarProps {
  selection: TextSelection;
  inReview: boolean;
  onEarlier: () => void;
  onFact: () => void;
  onAsk: (kind: Asked) => void;
  onDecide: (decision: Decision) => void;
}

function Bar({ selection: { rect, text, span }, inReview, onEarlier, onFact, onAsk, onDecide }: BarProps) {
  const [open, setOpen] = useState<Kind | null>(null);
  const [strength, setStrength] = useState<Strength>('medium');
  const quote = text.trim();
  const middle = (rect.left + rect.right) / 2;
  const above = rect.top > ROOM;
  const place = above ? { bottom: innerHeight - rect.top } : { top: Math.min(rect.bottom, innerHeight - ROOM) };
  const choices = <Of extends Exclude<Kind, Asked>>(kind: Of, decision: (term: Term<Of>) => Decision) =>
    open === kind && (
      <Choices label={t[kind]} options={terms.options(kind)} onChange={(term) => onDecide(decision(term))} />
    );
  return (
    <div
      role="toolbar"
      aria-label={t.bar}
      className={styles.bar}
      data-above={above}
      style={{ left: middle, translate: `max(-50%, 8px - ${middle}px)`, ...place }}
      // The manuscript keeps its focus, and so its selection.
      onMouseDown={(event) => event.preventDefault()}
    >
      <div className={styles.kinds}>
        <Button variant="ghost" size="small" icon={History} disabled={!hasWords(text)} onClick={onEarlier}>
          {t.earlier}
        </Button>
        <hr />
        {inReview &&
          KINDS.map((kind) => (
            <Button
              key={kind}
              variant="ghost"
              size="small"
              aria-expanded={kind === open}
              onClick={() => (kind === 'thread' || kind === 'change' ? onAsk(kind) : setOpen(kind))}
            >
              {t[kind]}
            </Button>
          ))}
        <Button variant="ghost" size="small" disabled={!hasWords(text)} onClick={onFact}>
          {t.fact}
        </Button>
        {inReview && <RewriteOffer span={span} />}
      </div>
      <div className={styles.choices}>
        {open === 'hook' && (
          <Actions>
            <Faint>{t.strength}</Faint>
            <Choices label={t.strength} options={terms.options('strength')} value={strength} onChange={setStrength} />
          </Actions>
        )}
        {choices('hook', (kind) => ({ decision: 'hook', hook: { kind, strength, quote, promise: '' } }))}
        {choices('payoff', (kind) => ({ decision: 'payoff', payoff: { kind, quote } }))}
        {choices('cool_point', (kind) => ({ decision: 'cool_point', point: { kind, quote } }))}
        {choices('question', (question) => ({ decision: 'evidence', question, quote }))}
      </div>
    </div>
  );
}
