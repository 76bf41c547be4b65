import { useState } from 'react';
import { createPortal } from 'react-dom';
import type { Decision, Done, ReviewTerms, Strength } from '@/bindings';
import { Actions, Button, Choices } from '@/shared/components';
import { commands, useUndoable } from '@/shared/shell';
import type { TextSelection } from '@/editor';
import { useManuscript } from '@/editor/manuscript';
import { RewriteOffer } from '@/features/drafting/offers';
import { terms } from '@/features/review/terms';
import { Faint } from '../parts/parts';
import { ChangeDialog, type Said, ThreadDialog } from './dialogs';
import styles from './Selection.module.css';
import { t } from './words';

const KINDS = ['hook', 'payoff', 'cool_point', 'thread', 'change', 'question'] as const;
const DIALOGS = { thread: ThreadDialog, change: ChangeDialog };

/** The bar's greatest height: with less room than this above the selection, it goes below. */
const ROOM = 150;

type Kind = (typeof KINDS)[number];
type Asked = keyof typeof DIALOGS;
type Term<Of extends keyof ReviewTerms> = ReviewTerms[Of][number]['value'];

/** Lets the author say what the selected passage is. */
export function SelectionBar({ chapter }: { chapter: number }) {
  const { selection, reveal } = useManuscript();
  const [asking, setAsking] = useState<{ kind: Asked; passage: TextSelection } | null>(null);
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
  if (asking) {
    const { kind, passage } = asking;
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
      selection={selection}
      onAsk={(kind) => setAsking({ kind, passage: selection })}
      onDecide={(decision) => note.run({ decision, passage: selection })}
    />,
    document.body,
  );
}

interface BarProps {
  selection: TextSelection;
  onAsk: (kind: Asked) => void;
  onDecide: (decision: Decision) => void;
}

function Bar({ selection: { rect, text, span }, onAsk, onDecide }: BarProps) {
  const [open, setOpen] = useState<Kind | null>(null);
  const [strength, setStrength] = useState<Strength>('medium');
  const quote = text.trim();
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
      style={{ left: (rect.left + rect.right) / 2, ...place }}
      // The manuscript keeps its focus, and so its selection.
      onMouseDown={(event) => event.preventDefault()}
    >
      <div className={styles.kinds}>
        {KINDS.map((kind) => (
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
        <RewriteOffer span={span} />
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
