import type { Phrase } from '../bindings';
import { reportSaveState } from './unsaved';

const IDLE_MS = 500;
/** With the save itself, well within the two seconds that a crash may cost. */
const LONGEST_WAIT_MS = 1200;
const RETRY_MS = 5000;

/** What an author can type in one file. Only chapters have a title, and a save holds it only if it changed. */
export interface Content {
  text: string;
  title?: string;
}

type Change = { text: () => string } | { title: string };

export interface Stored<Version> extends Content {
  version: Version;
}

export interface Rescued {
  /** Says where the text is. */
  note: Phrase;
  withdraw(): Promise<unknown>;
}

export interface Source<Version> {
  load(): Promise<Stored<Version>>;
  /** If the file is no longer at `base`, both texts are kept, and `conflict` says where. */
  save(content: Content, base: Version): Promise<{ version: Version; conflict: Phrase | null }>;
  /** Keeps the text outside the book, after a save has failed. */
  rescue?(text: string, base: Version): Promise<Rescued>;
}

export interface DraftState {
  /** The text as last read from disk. It changes on a reload only, never with typing. */
  loaded: Content | null;
  loadError: unknown;
  saveError: unknown;
  rescued: Rescued | null;
  rescueError: unknown;
  conflict: Phrase | null;
}

/**
 * One file while it is being edited. Its saves and reloads run one after another, so that the answer to an old read
 * can never replace newer words, and what an input method is still composing is no part of it.
 */
export class Draft<Version = unknown> {
  state: DraftState = {
    loaded: null,
    loadError: null,
    saveError: null,
    rescued: null,
    rescueError: null,
    conflict: null,
  };
  /** Reads the editor's text only when it is needed, since keystrokes must stay cheap. */
  text = () => '';
  title: string | undefined;

  private base: { version: Version } | null = null;
  private savedTitle: string | undefined;
  private edits = 0;
  private savedEdits = 0;
  private rescuedEdits = 0;
  private composing = false;
  private composed: Change | null = null;
  private reloadHeld = false;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;
  private longTimer: ReturnType<typeof setTimeout> | undefined;
  private queue = Promise.resolve();
  private readonly listeners = new Set<() => void>();

  constructor(private readonly source: Source<Version>) {}

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  edit(change: Change) {
    this.composed = this.composing ? change : null;
    if (this.composing) return;
    Object.assign(this, change);
    this.edits += 1;
    if (!this.state.saveError) reportSaveState(this, 'saving');
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(this.saveQuietly, IDLE_MS);
    this.longTimer ??= setTimeout(() => {
      this.longTimer = undefined;
      this.saveQuietly();
    }, LONGEST_WAIT_MS);
  }

  /** The start of one word also ends the last: someone who types phrase after phrase leaves no gap between them. */
  setComposing(composing: boolean) {
    this.composing = false;
    if (this.composed) this.edit(this.composed);
    this.composing = composing;
    if (!composing && this.reloadHeld) void this.reload();
  }

  /** Saves without a caller to tell: a fault shows in `state`, and the save is tried again. */
  saveQuietly = () => void this.flush().catch(() => undefined);

  flush() {
    return this.inTurn(async () => {
      if (!this.dirty || !this.base) return;
      const { edits, title } = this;
      try {
        const content = { text: this.text(), title: title === this.savedTitle ? undefined : title };
        const saved = await this.source.save(content, this.base.version);
        this.savedTitle = title;
        this.base = { version: saved.version };
        this.savedEdits = edits;
        if (this.state.rescued) await this.state.rescued.withdraw().catch(console.error);
        this.update({
          saveError: null,
          rescued: null,
          rescueError: null,
          conflict: saved.conflict ?? this.state.conflict,
        });
        reportSaveState(this, this.edits === edits ? 'saved' : 'saving');
        if (saved.conflict) void this.reload();
      } catch (saveError) {
        this.update({ saveError });
        reportSaveState(this, 'failed');
        clearTimeout(this.idleTimer);
        this.idleTimer = setTimeout(this.saveQuietly, RETRY_MS);
        await this.rescue(this.base.version);
        throw saveError;
      }
    });
  }

  /** Takes up what is on disk, unless there are unsaved words: their save will then keep both texts. */
  reload() {
    return this.inTurn(async () => {
      try {
        const { version, text, title } = await this.source.load();
        this.update({ loadError: null });
        this.reloadHeld = this.composing;
        if (this.composing || this.dirty || version === this.base?.version) return;
        this.base = { version };
        this.text = () => text;
        this.title = this.savedTitle = title;
        this.update({ loaded: { text, title } });
      } catch (loadError) {
        this.update({ loadError });
      }
    });
  }

  /** Stops trying to save words that are safe in a rescue file, so that the author can leave the book. */
  release() {
    if (!this.state.rescued || this.rescuedEdits !== this.edits) return;
    this.savedEdits = this.edits;
    reportSaveState(this, 'saved');
  }

  dismissConflict = () => this.update({ conflict: null });

  private get dirty() {
    return this.edits !== this.savedEdits;
  }

  private async rescue(base: Version) {
    const { edits, source } = this;
    if (!source.rescue || edits === this.rescuedEdits) return;
    try {
      const rescued = await source.rescue(this.text(), base);
      this.rescuedEdits = edits;
      this.update({ rescued, rescueError: null });
    } catch (rescueError) {
      this.update({ rescueError });
    }
  }

  private inTurn(task: () => Promise<void>) {
    const done = this.queue.then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private update(change: Partial<DraftState>) {
    if (Object.entries(change).every(([name, value]) => this.state[name as keyof DraftState] === value)) return;
    this.state = { ...this.state, ...change };
    this.listeners.forEach((listener) => listener());
  }
}
