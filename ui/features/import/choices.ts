import { useState } from 'react';
import type { FileChoice, ImportRequest } from '@/bindings';

const AS_GUESSED = {
  left_out: false,
  kind: null,
  encoding: null,
  split: null,
  recuts: [],
  columns: [],
  not_people: [],
  sections: [],
};

/** The code of the fault that sets aside a script, a prompt or a review, which the author may overrule. */
export const WORKSHOP = 'source_workshop';

export const fileName = (source: string) => source.split(/[\\/]/).at(-1) ?? source;

/** `list` with or without `item`. */
export const toggled = (list: string[], item: string) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

export type ImportChoices = ReturnType<typeof useChoices>;

/** The request, as the author overrules one guess after another. */
export function useChoices(sources: string[], pasted: string, hasBook: boolean) {
  /** The document that a model was last asked to sort, and what it misquoted. */
  const [sorting, setSorting] = useState<{ source: string; isAsking: boolean; setAside: string[] } | null>(null);
  const [request, setRequest] = useState<ImportRequest>({
    sources,
    pasted,
    kind: null,
    encoding: null,
    manuscript: null,
    split: null,
    published: null,
    prefer_theirs: false,
    exceptions: [],
    overruled: [],
    start_next: true,
    files: [],
  });
  const of = (source: string): FileChoice =>
    request.files.find((file) => file.source === source) ?? { source, ...AS_GUESSED };
  const set = (change: Partial<ImportRequest>) => setRequest({ ...request, ...change });
  const setFile = (source: string, change: Partial<FileChoice>) =>
    set({ files: [...request.files.filter((file) => file.source !== source), { ...of(source), ...change }] });
  return { request, of, set, setFile, hasBook, sorting, setSorting };
}
