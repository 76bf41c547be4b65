import type { Phrase } from '@/bindings';
import { turns } from './turns';

export interface Rescued {
  /** Says where the text is. */
  note: Phrase;
  withdraw(): Promise<unknown>;
}

/** The rescue files of one text. It has a queue of its own, since it is needed most when saves to the book are stuck. */
export class RescueFiles {
  /** By their notes: a chapter that was retitled or renumbered gets a second file. */
  private readonly files = new Map<string, Rescued>();
  private readonly inTurn = turns();

  keep(write: () => Promise<Rescued>) {
    return this.inTurn(async () => {
      const file = await write();
      this.files.set(file.note.zh, file);
      return file.note;
    });
  }

  withdraw() {
    return this.inTurn(async () => {
      for (const file of this.files.values()) await file.withdraw().catch(console.error);
      this.files.clear();
    });
  }
}
