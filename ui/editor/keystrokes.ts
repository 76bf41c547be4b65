import type { TypedRun } from '@/bindings';

type Text = () => string;

/** The stretches of typing in a text box, apart from all else that changes its text: pastes, undo, tidying. */
export class Keystrokes {
  private runs: { before: Text; after: Text }[] = [];
  private isUnbroken = false;

  add(before: Text, after: Text) {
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
