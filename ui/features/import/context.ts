import { createContext, use } from 'react';
import type { ChapterKey } from '@/bindings';

interface Importer {
  choose: () => void;
  /** The chapter to write after the latest import; a new object each time. */
  arrival: ChapterKey | null;
}

export const ImportContext = createContext<Importer | null>(null);

/** `choose` asks for files, and shows what importing them would do. */
export function useImport() {
  const importer = use(ImportContext);
  if (!importer) throw new Error('There is no importer outside the app');
  return importer;
}
