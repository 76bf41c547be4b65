import { useReducer } from 'react';
import type { Fault, Typed } from '../bindings';
import { useDraft } from '../editor';
import { DraftNotices } from '../editor/DraftNotices';
import { rescue } from '../editor/rescue';
import { useDraftState } from '../editor/useDraft';
import { typedWords } from './typedWords';

interface Source<Value> {
  load: () => Promise<Value>;
  save: (value: Value, base: Value) => Promise<Typed<Value> & { left_out?: Fault | null }>;
}

/** A form that saves by itself. It is a draft whose text is the value as JSON, and so keeps all a draft's promises. */
export function useForm<Value extends object>(id: string, { load, save }: Source<Value>) {
  const parse = (text: string) => JSON.parse(text) as Value;
  const draft = useDraft(id, {
    load: async () => {
      const text = JSON.stringify(await load());
      return { text, version: text };
    },
    save: async ({ text }, base) => {
      const { saved, ...remarks } = await save(parse(text), parse(base));
      return { version: JSON.stringify(saved), ...remarks };
    },
    rescue: ({ text }) => rescue({ kind: 'form', name: id }, typedWords(text)),
  });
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
