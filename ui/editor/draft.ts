import type { Fault, Phrase, TextEdit, TypedRun } from '@/bindings';
import { betweenTyping } from '@/shared/shell/typing';
import { actionsSoFar, reportSaveState } from '@/shared/shell/unsaved';
import { signal } from '@/shared/signal';
import { Keystrokes } from './keystrokes';
import { type Rescued, RescueFiles } from './rescueFiles';
import { endsWithin, turns } from './turns';
import { HELD_UP, LATE_SAVE } from './words';

const IDLE_MS = 500;
/** With the save itself, well within the two seconds that a crash may cost. */
const LONGEST_WAIT_MS = 1200;
const RETRY_MS = 5000;
/** A save that has not landed by then is rescued and shown. */
export const LATE_MS = 2000;
/** Longer than the book waits for another program, since its own fault says more. */
const LONGEST_HOLD_UP_MS = 15_000;

/** What an author can type in one file. Only chapters have a title, and a save holds it only if it changed. */
export interface Content {
  text: string;
  title?: string;
}

type Change = { text: () => string } | { title: string };

interface Stored<Version> extends Content {
  version: Version;
}

interface Saved<Version> {
  /** The version of the text that was sent. If an outside edit was merged in, the file is ahead of it until the next reload. */
  version: Version;
  /** Says where the text is that could not be merged. */
  conflict: Phrase | null;
  /** Names a field that the book would not take. All else is saved. */
  left_out?: Fault | null;
}

export interface Source<Version> {
  load(): Promise<Stored<Version>>;
  save(content: Content, base: Version): Promise<Saved<Version>>;
  /** Keeps the text outside the book. It must not need the book. */
  rescue(content: Content, base: Version): Promise<Rescued>;
  /** `null` if the two are different texts altogether. */
  editsBetween?(shown: string, stored: string): Promise<TextEdit[] | null>;
  /** Looks for the text in another file. If it is there, that is the file from now on. */
  follow?(base: Version): Promise<boolean>;
  count?(typed: TypedRun[]): void;
  /** Gives `stored` what a save left out: all that `typed` has beyond `saved`. */
  carryOver?(typed: string, saved: Version, stored: string): string;
  /** Actions work on this text, so they fail while it cannot be saved. */
  holdsUpActions?: boolean;
}

interface DraftState {
  /** What a text box starts from. It changes only when the file holds another text, never with typing. */
  loaded: Content | null;
  /** Counts the times that the text or the title was brought up to date with the file. */
  revision: number;
  loadError: unknown;
  saveError: unknown;
  late: boolean;
  leftOut: Fault | null;
  /** Says where the unsaved text is kept. */
  rescued: Phrase | null;
  rescueError: unknown;
  conflict: Phrase | null;
  /** The file holds another text, which is not shown while the author is still typing in this one. */
  replaced: boolean;
}

/**
 * One file while it is being edited. Its saves and reloads run one after another, so that the answer to an old read
 * can never replace newer words, and what an input method is still composing is no part of it. The text on screen
 * changes only when all of it is saved: until then, each save merges the typing with what the file has gained.
 */
export class Draft<Version = unknown> {
  state: DraftState = {
    loaded: null,
    revision: 0,
    loadError: null,
    saveError: null,
    late: false,
    leftOut: null,
    rescued: null,
    rescueError: null,
    conflict: null,
    replaced: false,
  };
  /** Reads the editor's text only when it is needed, since keystrokes must stay cheap. */
  text = () => '';
  title: string | undefined;
  readonly keystrokes = new Keystrokes();
  /** Set by the text box that shows it: makes the edits around the cursor, and does not report them. */
  applyOutsideEdits: ((edits: readonly TextEdit[]) => void) | null = null;

  private base: { version: Version } | null = null;
  private savedTitle: string | undefined;
  private edits = 0;
  private savedEdits = 0;
  private rescuedEdits = 0;
  private rescuing = Promise.resolve();
  /** Its book has been closed. */
  private abandoned = false;
  private actionsAtLastEdit: number | null = null;
  private composing = false;
  private composed: Change | null = null;
  private reloadHeld = false;
  private nextSave: Promise<void> | null = null;
  private nextReload: Promise<void> | null = null;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;
  private longTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly inTurn = turns();
  private readonly rescueFiles = new RescueFiles();
  private readonly announce: () => void;
  readonly subscribe: (listener: () => void) => () => void;

  constructor(readonly source: Source<Version>) {
    [this.announce, this.subscribe] = signal();
  }

  edit(change: Change) {
    this.composed = this.composing ? change : null;
    if (this.composing) return;
    Object.assign(this, change);
    this.edits += 1;
    this.actionsAtLastEdit = actionsSoFar();
    this.report();
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(this.saveQuietly, IDLE_MS);
    this.longTimer ??= setTimeout(() => {
      this.longTimer = undefined;
      this.saveQuietly();
    }, LONGEST_WAIT_MS);
  }

  /** Starting a word commits the last one too, since a fast typist's input method may never report its end. */
  setComposing(composing: boolean) {
    this.composing = false;
    if (this.composed) this.edit(this.composed);
    this.composing = composing;
    if (!composing && this.reloadHeld) this.reloadAtPause.request();
  }

  /** The text box has lost the focus, so the text is saved, and may now be replaced by the file's. */
  endTyping = () => {
    this.setComposing(false);
    this.actionsAtLastEdit = null;
    this.saveQuietly();
  };

  /** Saves without a caller to tell: a fault shows in `state`, and the save is tried again. */
  saveQuietly = () => void this.flush().catch(() => undefined);

  async flush() {
    if (!this.dirty) return;
    if (this.state.late || this.state.saveError) void this.rescue();
    // However many ask while the book is slow, one save waits its turn, and takes the latest text.
    const save = (this.nextSave ??= this.inTurn(() => this.save()));
    if (!(await endsWithin(LATE_MS, save))) this.runLate();
    await save;
  }

  async settle() {
    const saving = this.flush();
    const hasEnded = await endsWithin(this.source.holdsUpActions ? LONGEST_HOLD_UP_MS : LATE_MS, saving);
    if (!this.source.holdsUpActions) return;
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- a fault, as commands reject with
    if (!hasEnded) throw HELD_UP;
    await saving;
  }

  async leave() {
    await endsWithin(this.state.late ? 0 : LATE_MS, this.flush());
    if (!this.dirty && !this.state.leftOut) return;
    do await this.rescue();
    while (!this.state.rescueError && this.rescuedEdits !== this.edits);
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- a fault, as commands reject with
    if (this.state.rescueError) throw this.state.rescueError;
  }

  /** Leaves the text to its rescue file: the next book to open must not get it. */
  abandon() {
    this.abandoned = true;
    this.report();
  }

  /** The file has moved, so its new draft takes the fields that could not be saved. */
  async handOver(successor: Draft<Version>) {
    const { base } = this;
    await successor.reload();
    if (!base || successor.state.loadError) return;
    successor.putBack(this.source.carryOver?.(this.text(), base.version, successor.text()));
    await successor.flush();
    this.abandon();
    if (!successor.state.rescueError) await this.withdraw();
  }

  reloadAtPause = betweenTyping(() => void this.reload());

  /** Loads what is on disk, unless there are unsaved words: then it waits for their save. */
  reload() {
    return (this.nextReload ??= this.inTurn(async () => {
      this.nextReload = null;
      try {
        this.reloadHeld = !(await this.catchUp());
        this.update({ loadError: null });
      } catch (loadError) {
        this.reloadHeld = true;
        this.update({ loadError });
      }
    }));
  }

  dismissConflict = () => this.update({ conflict: null });

  get dirty() {
    return this.edits !== this.savedEdits && !this.abandoned;
  }

  private get content(): Content {
    return { text: this.text(), title: this.title === this.savedTitle ? undefined : this.title };
  }

  private async save() {
    this.nextSave = null;
    if (!this.dirty || !this.base) return;
    const { edits, title } = this;
    try {
      const saved = await this.source.save(this.content, this.base.version);
      this.base = { version: saved.version };
      if (this.abandoned) return;
      this.savedEdits = edits;
      if (!saved.left_out) this.savedTitle = title;
      const conflict = saved.conflict ?? this.state.conflict;
      this.update({ saveError: null, late: false, leftOut: saved.left_out ?? null, conflict });
    } catch (saveError) {
      this.update({ saveError, late: false });
      clearTimeout(this.idleTimer);
      this.idleTimer = setTimeout(this.saveQuietly, RETRY_MS);
      await this.rescue();
      throw saveError;
    }
    this.count();
    if (this.state.leftOut) await this.rescue();
    else if (this.rescuedEdits <= edits) await this.withdraw();
    if (this.reloadHeld) this.reloadAtPause.request();
  }

  private runLate() {
    if (!this.dirty) return;
    this.update({ late: true });
    void this.rescue();
  }

  /** Half-composed pinyin would count as letters, so it waits for the save that follows it. */
  private count() {
    const typed = this.composing ? [] : this.keystrokes.take();
    if (typed.length > 0) this.source.count?.(typed);
  }

  private rescue() {
    const { edits, base, content } = this;
    if (!base || this.abandoned || (edits === this.rescuedEdits && !this.state.rescueError)) return this.rescuing;
    this.rescuedEdits = edits;
    return (this.rescuing = this.rescueFiles
      .keep(() => this.source.rescue(content, base.version))
      .then(
        (rescued) => this.update({ rescued, rescueError: null }),
        (rescueError: unknown) => this.update({ rescueError }),
      ));
  }

  private async withdraw() {
    await this.rescueFiles.withdraw();
    this.update({ rescued: null, rescueError: null });
  }

  /** Says whether the draft is now as the file is. */
  private async catchUp(): Promise<boolean> {
    const { edits, base, source } = this;
    const { version, text, title } = await source.load();
    const isBeingTyped = () => this.composing || this.dirty || this.edits !== edits;
    if (isBeingTyped()) return false;
    if (base && version === base.version) {
      // A save keeps a title that was changed elsewhere, and tidies one that was typed.
      if (title !== this.title && !this.state.leftOut) this.adopt({ version, text, title }, []);
      return true;
    }
    const isInUse = () =>
      this.applyOutsideEdits !== null && this.actionsAtLastEdit === actionsSoFar() && this.text() !== '';
    if (base && isInUse() && (await source.follow?.(base.version))) return this.catchUp();
    const shown = this.text();
    const changes = shown === text && base ? [] : this.applyOutsideEdits && (await source.editsBetween?.(shown, text));
    if (isBeingTyped()) return false;
    this.update({ replaced: !changes && isInUse() });
    if (this.state.replaced) return false;
    const withLeftOut = base && this.state.leftOut ? source.carryOver?.(shown, base.version, text) : undefined;
    this.text = () => text;
    this.adopt({ version, text, title }, changes ?? null);
    this.putBack(withLeftOut);
    return true;
  }

  private putBack(text: string | undefined) {
    if (text === undefined) return;
    this.edit({ text: () => text });
    this.update({ revision: this.state.revision + 1 });
    this.saveQuietly();
  }

  private adopt({ version, text, title }: Stored<Version>, changes: readonly TextEdit[] | null) {
    this.base = { version };
    this.title = this.savedTitle = title;
    this.keystrokes.interrupt();
    if (changes?.length) this.applyOutsideEdits?.(changes);
    const loaded = changes ? this.state.loaded : { text, title };
    this.update({ loaded, revision: this.state.revision + 1, leftOut: null, rescued: null });
  }

  private report() {
    const { saveError, late, leftOut } = this.state;
    if (!this.dirty) reportSaveState(this, leftOut && !this.abandoned ? 'partial' : 'saved', leftOut);
    else if (saveError) reportSaveState(this, 'failed', saveError);
    else if (late) reportSaveState(this, 'late', LATE_SAVE);
    else reportSaveState(this, 'saving');
  }

  private update(change: Partial<DraftState>) {
    const isSame = Object.entries(change).every(([name, value]) => this.state[name as keyof DraftState] === value);
    if (!isSame) this.state = { ...this.state, ...change };
    this.report();
    if (!isSame) this.announce();
  }
}
