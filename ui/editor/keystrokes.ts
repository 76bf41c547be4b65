import type { Span, TypedRun } from '@/bindings';

type Text = () => string;

/** The stretches of typing in a text box, apart from all else that changes its text: pastes, undo, tidying. */
export class Keystrokes {
  private runs: { before: Text; after: Text }[] = [];
  private isUnbroken = false;

  /** Taking away a `replaced` selection is not typing, even with a key: it may be old or pasted text. */
  note(isKey: boolean, replaced: Span | null, old: Text, after: Text) {
    if (!isKey || replaced) this.interrupt();
    if (!isKey) return;
    const before = () => (replaced ? old().slice(0, replaced.from) + old().slice(replaced.to) : old());
    const last = this.runs.at(-1);
    if (last && this.isUnbroken) last.after = after;
    else this.runs.push({ before, after });
    this.isUnbroken = true;
  }

  interrupt() {
    this.isUnbroken = false;
  }

  take(): TypedRun[] {
    return this.runs.splice(0).map(({ before, after }) => ({ before: before(), after: after() }));
  }
}
