import { useReducer } from 'react';
import type { Fault, Typed } from '@/bindings';
import type { Source } from '../draft';
import { DraftNotices } from '../DraftNotices';
import { rescue } from '../rescue';
import { useDraft, useDraftState } from '../useDraft';
import { typedWords } from './typedWords';

export interface Form<Value> {
  /** Names the file in which its words are rescued. The book's files are Chinese whatever the language of the window. */
  name: (value: Value) => string;
  load: () => Promise<Value>;
  save: (value: Value, base: Value) => Promise<Typed<Value> & { left_out?: Fault | null }>;
  /** Gives `stored` what a save left out: all that `typed` has beyond `saved`. */
  carryOver?: (typed: Value, saved: Value, stored: Value) => Value;
}

/** A form is a draft whose text is the value as JSON, so it is saved, merged and rescued as a chapter is. */
export function formSource<Value>({ name, load, save, carryOver }: Form<Value>): Source<string> {
  const parse = (text: string) => JSON.parse(text) as Value;
  return {
    load: async () => {
      const text = JSON.stringify(await load());
      return { text, version: text };
    },
    save: async ({ text }, base) => {
      const { saved, ...remarks } = await save(parse(text), parse(base));
      return { version: JSON.stringify(saved), ...remarks };
    },
    rescue: ({ text }, base) => rescue({ kind: 'form', name: name(parse(base)) }, typedWords(text)),
    carryOver:
      carryOver && ((typed, saved, stored) => JSON.stringify(carryOver(parse(typed), parse(saved), parse(stored)))),
  };
}

/** A form that saves by itself. */
export function useForm<Value extends object>(id: string, form: Form<Value>) {
  const parse = (text: string) => JSON.parse(text) as Value;
  const draft = useDraft(id, formSource(form));
  const { loaded } = useDraftState(draft);
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  return {
    value: loaded && parse(draft.text()),
    change: (change: Partial<Value> | ((now: Value) => Partial<Value>)) => {
      const now = parse(draft.text());
      const text = JSON.stringify({ ...now, ...(typeof change === 'function' ? change(now) : change) });
      draft.edit({ text: () => text });
      redraw();
    },
    /** For the element around the fields, so that half-typed pinyin is not saved. */
    composition: {
      onCompositionStart: () => draft.setComposing(true),
      onCompositionEnd: () => draft.setComposing(false),
    },
    notices: <DraftNotices draft={draft} />,
  };
}
